/** Counting and listing every cheapest solution. */
@NullMarked
package dev.fewest.engines.internal.paths;

import org.jspecify.annotations.NullMarked;
