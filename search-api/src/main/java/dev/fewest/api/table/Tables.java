package dev.fewest.api.table;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** The table cache, as one search sees it. The host makes it, and all threads may call it. */
public interface Tables {
    /**
     * The table, read-only: from this process, else from a sound file in the cache, else newly built.
     *
     * @throws SearchStopped if a limit is reached while it is built
     */
    ByteBuffer get(TableRecipe recipe);

    /** The limits of the search, for a heuristic that prepares something which is not worth caching. */
    Budget budget();

    /** Whether {@link #get} would return without building. */
    boolean has(TableRecipe recipe);

    /**
     * An immutable object of modest size that searches in this process share. It is made once for equal keys, but may
     * be dropped and made again. Use a key of a class of your own, such as a record.
     */
    <T> T shared(Object key, Class<T> type, Supplier<T> make);
}
