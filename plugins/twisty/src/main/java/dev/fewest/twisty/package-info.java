/** Twisty puzzles from {@code .tws} and KPuzzle files, as declared rules. */
@NullMarked
package dev.fewest.twisty;

import org.jspecify.annotations.NullMarked;
