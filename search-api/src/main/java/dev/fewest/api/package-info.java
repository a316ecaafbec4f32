/**
 * What a puzzle or an encoder implements. Start at {@link dev.fewest.api.Puzzle}.
 *
 * <p>A state is a fixed-length {@code int[]}. An array that is passed to a plugin belongs to the caller: read it, but
 * neither change nor keep it, unless the method says that it is there to be filled.
 */
@NullMarked
package dev.fewest.api;

import org.jspecify.annotations.NullMarked;
