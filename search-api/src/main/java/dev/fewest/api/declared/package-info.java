/**
 * Rules and goals as data that tools can read. Start at {@link dev.fewest.api.declared.DeclaredRules}.
 *
 * <p>A problem with such rules gets predecessors, inverses, move classes and proofs of solvability without a promise
 * from its author.
 */
@NullMarked
package dev.fewest.api.declared;

import org.jspecify.annotations.NullMarked;
