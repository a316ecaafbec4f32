/** Decides which heuristic a search uses, and which table is built next. */
@NullMarked
package dev.fewest.host.internal.guide;

import org.jspecify.annotations.NullMarked;
