/** Word ladders, as a drop-in jar. */
@NullMarked
package dev.fewest.wordladder;

import org.jspecify.annotations.NullMarked;
