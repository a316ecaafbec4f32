/** Whole state spaces, layer by layer. */
@NullMarked
package dev.fewest.engines.internal.sweep;

import org.jspecify.annotations.NullMarked;
