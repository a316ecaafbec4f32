/** The sliding puzzle's heuristics, kernels and encoders. Move ids are those of the rules: up, down, left, right. */
@NullMarked
package dev.fewest.sliding.internal;

import org.jspecify.annotations.NullMarked;
