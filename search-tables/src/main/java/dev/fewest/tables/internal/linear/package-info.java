/** Puzzles such as Lights Out, in which every move only adds to some slots, solved as linear equations. */
@NullMarked
package dev.fewest.tables.internal.linear;

import org.jspecify.annotations.NullMarked;
