/** A* on fewer states and moves: symmetric states count as one, and independent moves are tried in one order. */
@NullMarked
package dev.fewest.tables.internal.reduced;

import org.jspecify.annotations.NullMarked;
