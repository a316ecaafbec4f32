/** Sokoban, as a drop-in jar. */
@NullMarked
package dev.fewest.sokoban;

import org.jspecify.annotations.NullMarked;
