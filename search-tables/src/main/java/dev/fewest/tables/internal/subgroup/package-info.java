/** The engine {@code subgroups}, which solves permutation puzzles along a chain of subgroups. */
@NullMarked
package dev.fewest.tables.internal.subgroup;

import org.jspecify.annotations.NullMarked;
