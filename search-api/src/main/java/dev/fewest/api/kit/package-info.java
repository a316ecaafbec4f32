/**
 * What engines are built from. Start at {@link dev.fewest.api.kit.StateSpace} and
 * {@link dev.fewest.api.kit.BestFirst}.
 *
 * <p>A state is held as its code, which is passed as an array and the offset of its first word. All memory is taken
 * from a {@link dev.fewest.api.kit.Ledger}, in small pages, so any call that grows a structure may throw
 * {@link dev.fewest.api.limit.SearchStopped}.
 */
@NullMarked
package dev.fewest.api.kit;

import org.jspecify.annotations.NullMarked;
