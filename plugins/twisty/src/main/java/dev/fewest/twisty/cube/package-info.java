/** The cubes from 2x2x2 to 7x7x7, as cubers write them, declared as pieces with orientations. */
@NullMarked
package dev.fewest.twisty.cube;

import org.jspecify.annotations.NullMarked;
