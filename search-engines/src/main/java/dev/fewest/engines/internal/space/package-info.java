/** What all engines need of a problem besides the kit: the choice of a heuristic, and the words of a proof. */
@NullMarked
package dev.fewest.engines.internal.space;

import org.jspecify.annotations.NullMarked;
