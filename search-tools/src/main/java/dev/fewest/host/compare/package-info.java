/** Runs engines, heuristics, encoders and options on the same instances, and sums up how they did. */
@NullMarked
package dev.fewest.host.compare;

import org.jspecify.annotations.NullMarked;
