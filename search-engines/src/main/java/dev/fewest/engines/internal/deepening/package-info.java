/** The two searches behind {@code idastar}. */
@NullMarked
package dev.fewest.engines.internal.deepening;

import org.jspecify.annotations.NullMarked;
