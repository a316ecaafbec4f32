/** The {@code graph} puzzle. */
@NullMarked
package dev.fewest.check.internal.graph;

import org.jspecify.annotations.NullMarked;
