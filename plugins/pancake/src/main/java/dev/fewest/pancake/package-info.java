/** Pancake sorting, as a drop-in jar. */
@NullMarked
package dev.fewest.pancake;

import org.jspecify.annotations.NullMarked;
