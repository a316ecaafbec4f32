/** A problem as a graph of packed states: its neighbours, its goals, and the best known paths. */
@NullMarked
package dev.fewest.engines.internal.space;

import org.jspecify.annotations.NullMarked;
