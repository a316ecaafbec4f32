package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Keeps tables for all the searches of one host, in memory-mapped files that later processes reuse. A file that is
 * damaged, or was made by other code, is built again; where no file can be written the table stays on the heap.
 */
public final class TableCache {
    private static final int MOST_MISSES_REMEMBERED = 4096;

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

    private final TableFolder folder;
    private final Map<Object, TableSlot> slots = new ConcurrentHashMap<>();
    private final AtomicInteger slotsMade = new AtomicInteger();
    private final SharedValues shared = new SharedValues();
    private final AtomicLong heapBytes = new AtomicLong();

    TableCache(Path folder) {
        this.folder = new TableFolder(folder);
    }

    /** The folder that holds the files. It need not exist. */
    public Path folder() {
        return folder.path();
    }

    /**
     * The files in the cache, in order of name.
     *
     * @throws InputException if the folder cannot be read
     */
    public List<Entry> list() {
        return folder.list();
    }

    /**
     * Deletes the cache's files, and no others. Tables that are already open stay usable.
     *
     * @return the files that were deleted
     * @throws InputException if one cannot be deleted
     */
    public List<Entry> clear() {
        return folder.clear();
    }

    /** The size of the tables that could not be saved, and so stay on the heap. */
    long heapBytes() {
        return heapBytes.get();
    }

    Tables viewFor(RunBudget budget) {
        return new Tables() {
            @Override
            public ByteBuffer get(TableRecipe recipe) {
                return slotOf(recipe).get(recipe, budget).asReadOnlyBuffer();
            }

            @Override
            public boolean has(TableRecipe recipe) {
                return slotOf(recipe).has(recipe, budget);
            }

            @Override
            public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
                return type.cast(shared.get(key, make, budget));
            }
        };
    }

    private TableSlot slotOf(TableRecipe recipe) {
        // Classes share a protection domain just when they come from the same jar and loader.
        Object id = List.of(recipe.getClass().getProtectionDomain(), recipe.key(), recipe.size());
        TableSlot slot = slots.get(id);
        if (slot != null) {
            return slot;
        }
        if (slotsMade.incrementAndGet() % MOST_MISSES_REMEMBERED == 0) {
            slots.values().removeIf(TableSlot::isOnlyAMiss);
        }
        return slots.computeIfAbsent(id, unused -> new TableSlot(folder, heapBytes));
    }
}
