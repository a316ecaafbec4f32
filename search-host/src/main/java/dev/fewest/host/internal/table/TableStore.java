package dev.fewest.host.internal.table;

import dev.fewest.api.table.TableRecipe;
import dev.fewest.host.TableCache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The tables and shared values of all the runs of one host. */
public final class TableStore {
    private static final int MOST_MISSES_REMEMBERED = 4096;

    final SharedValues shared = new SharedValues();

    private final TableFolder folder;
    private final Map<Object, TableSlot> slots = new ConcurrentHashMap<>();
    private final AtomicInteger slotsMade = new AtomicInteger();

    private final GrowingTables growing = new GrowingTables();
    private final AtomicLong heapBytes = new AtomicLong();

    /**
     * Keeps its files in this folder, or with none in {@code FEWEST_CACHE} or the platform's place for caches. A limit
     * that is given holds at once; the default is enforced only when a table is written, which keeps the start quick.
     */
    public TableStore(@Nullable Path path, OptionalLong limit) {
        folder = new TableFolder(
                path == null ? TableFolder.defaultPath(System.getenv(), System.getProperty("os.name")) : path,
                limit.orElse(TableCache.DEFAULT_LIMIT));
        try {
            if (limit.isPresent()) {
                folder.trimTo(limit.getAsLong(), () -> {});
            }
        } catch (IOException unreadable) {
            LoggerFactory.getLogger(TableCache.class).debug("Cannot trim {}", folder.folder(), unreadable);
        }
    }

    public TableCache cache() {
        return folder;
    }

    public GrowingTables growing() {
        return growing;
    }

    /** The size of the tables that grow, and of the tables that could not be saved and so stay on the heap. */
    public long heldBytes() {
        return heapBytes.get() + growing.bytes();
    }

    TableSlot slotOf(TableRecipe recipe, TableScope scope) {
        // Classes share a protection domain just when they come from the same jar and loader.
        Object id = List.of(
                recipe.getClass().getProtectionDomain(), recipe.key(), recipe.size(), scope.of(recipe.getClass()));
        TableSlot slot = slots.get(id);
        if (slot != null) {
            return slot;
        }
        if (slotsMade.incrementAndGet() % MOST_MISSES_REMEMBERED == 0) {
            slots.values().removeIf(TableSlot::isOnlyAMiss);
        }
        return slots.computeIfAbsent(id, unused -> new TableSlot(folder, scope.identify(recipe), heapBytes));
    }
}
