/** Beam search, for the engines {@code beam} and {@code anytime}. */
@NullMarked
package dev.fewest.engines.internal.beam;

import org.jspecify.annotations.NullMarked;
