package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.host.internal.table.TableStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * Keeps tables for all the searches of one host, in memory-mapped files that later processes reuse. A file that is
 * damaged, or was made by other code, is built again; where no file can be written the table stays on the heap.
 */
public final class TableCache {
    /** A file in the cache. */
    public interface Entry {
        /** Where it is. */
        Path file();

        /** The {@linkplain TableRecipe#key() key} of its table; empty if the file is too damaged to tell. */
        String key();

        /** The file's length. */
        long bytes();

        /** When it was written. */
        Instant modified();

        /** Whether it is whole, in this version's format, and matches its checksum. This reads the whole file. */
        boolean isSound();
    }

    private final TableStore store;

    TableCache(TableStore store) {
        this.store = store;
    }

    /** The folder that holds the files. It need not exist. */
    public Path folder() {
        return store.folder();
    }

    /**
     * The files in the cache, in order of name.
     *
     * @throws InputException if the folder cannot be read
     */
    public List<Entry> list() {
        return store.list();
    }

    /**
     * Deletes the cache's files, and no others. Tables that are already open stay usable.
     *
     * @return the files that were deleted
     * @throws InputException if one cannot be deleted
     */
    public List<Entry> clear() {
        return store.clear();
    }
}
