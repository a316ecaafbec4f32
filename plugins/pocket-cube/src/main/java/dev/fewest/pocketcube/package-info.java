/** The 2x2x2 cube, as a drop-in jar. */
@NullMarked
package dev.fewest.pocketcube;

import org.jspecify.annotations.NullMarked;
