/** Breadth-first search, a whole layer at a time. */
@NullMarked
package dev.fewest.engines.internal.breadth;

import org.jspecify.annotations.NullMarked;
