package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.table.TableRecipe;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * Keeps tables for all the searches of one host, in memory-mapped files that later processes reuse. A file that is
 * damaged, or was made by other code, is built again; where no file can be written the table stays on the heap.
 */
public abstract class TableCache {
    /** The bytes of tables that the folder keeps unless {@link Fewest.Builder#cacheLimit} says otherwise: 8 GB. */
    public static final long DEFAULT_LIMIT = 8L << 30;

    /** A file in the cache. */
    public interface Entry {
        /** Where it is. */
        Path file();

        /** The {@linkplain TableRecipe#key() key} of its table; empty if the file is too damaged to tell. */
        String key();

        /** The file's length. */
        long bytes();

        /** When it was last written or used. */
        Instant modified();

        /** Whether it is whole, in this version's format, and matches its checksum. This reads the whole file. */
        default boolean isSound() {
            return isSound(new Cancellation());
        }

        /** As {@link #isSound()}, but it throws {@link SearchStopped} soon after the switch is thrown. */
        boolean isSound(Cancellation cancellation);
    }

    /** For the host alone: get the cache from {@link Fewest#tables}. */
    protected TableCache() {}

    /** The folder that holds the files. It need not exist. */
    public abstract Path folder();

    /**
     * The files in the cache, in order of name.
     *
     * @throws InputException if the folder cannot be read
     */
    public abstract List<Entry> list();

    /**
     * Deletes the cache's files, and no others. Tables that are already open stay usable.
     *
     * @return the files that were deleted
     * @throws InputException if one cannot be deleted
     */
    public abstract List<Entry> clear();
}
