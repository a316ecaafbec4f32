/** Rush Hour, as a drop-in jar. */
@NullMarked
package dev.fewest.rushhour;

import org.jspecify.annotations.NullMarked;
