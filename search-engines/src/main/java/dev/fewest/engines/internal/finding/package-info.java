/** Ways to find a solution, or a shorter one, that need no heuristic. */
@NullMarked
package dev.fewest.engines.internal.finding;

import org.jspecify.annotations.NullMarked;
