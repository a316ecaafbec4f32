/** Moves that only rearrange and twist pieces, as a permutation group. */
@NullMarked
package dev.fewest.tables.internal.group;

import org.jspecify.annotations.NullMarked;
