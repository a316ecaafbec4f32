/** The built-in engines and stock encoders. */
@NullMarked
package dev.fewest.engines;

import org.jspecify.annotations.NullMarked;
