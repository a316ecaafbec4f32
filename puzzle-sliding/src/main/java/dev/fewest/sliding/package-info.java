/** The sliding puzzle. */
@NullMarked
package dev.fewest.sliding;

import org.jspecify.annotations.NullMarked;
