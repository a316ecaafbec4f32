/** The laws of puzzles and encoders. */
@NullMarked
package dev.fewest.check.internal.laws;

import org.jspecify.annotations.NullMarked;
