package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import java.util.function.BiFunction;

/**
 * An immutable value, such as a table that grows, which the searches of a process share and may replace. Its memory counts
 * against their limit. The host makes it for one search, and all of that search's threads may call it.
 */
public interface RetainedValue<T> {
    /** The value as it is now. */
    T get();

    /**
     * Replaces the value with what the step makes of it. One search at a time does so, and the others wait. All that the
     * step reserves is released when it ends, and the new value's weight is held instead.
     */
    void update(BiFunction<T, Budget, T> step);
}
