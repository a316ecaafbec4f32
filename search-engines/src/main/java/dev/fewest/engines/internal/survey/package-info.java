/** Whole state spaces, layer by layer. */
@NullMarked
package dev.fewest.engines.internal.survey;

import org.jspecify.annotations.NullMarked;
