package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Kept;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.host.TableCache;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The tables and shared values of all the runs of one host. */
public final class TableStore {
    private static final int MOST_MISSES_REMEMBERED = 4096;

    private final TableFolder folder;
    private final Map<Object, TableSlot> slots = new ConcurrentHashMap<>();
    private final AtomicInteger slotsMade = new AtomicInteger();
    private final SharedValues shared = new SharedValues();
    private final KeptValues kept = new KeptValues();
    private final AtomicLong heapBytes = new AtomicLong();

    /** Keeps its files in this folder, or with none in {@code FEWEST_CACHE} or the platform's place for caches. */
    public TableStore(@Nullable Path path) {
        folder = new TableFolder(
                path == null ? TableFolder.defaultPath(System.getenv(), System.getProperty("os.name")) : path);
    }

    public Path folder() {
        return folder.path();
    }

    public List<TableCache.Entry> list() {
        return folder.list();
    }

    public List<TableCache.Entry> clear() {
        return folder.clear();
    }

    /** The size of the kept values, and of the tables that could not be saved and so stay on the heap. */
    public long heldBytes() {
        return heapBytes.get() + kept.bytes();
    }

    /** How much of that no run is using. */
    public long idleBytes() {
        return kept.idleBytes();
    }

    public void dropIdle() {
        kept.dropIdle();
    }

    /** Ends a run's use of the kept values. */
    public void leave(TableBudget run) {
        kept.leave(run);
    }

    /** The cache as one run sees it. */
    public Tables viewFor(TableBudget budget) {
        return new Tables() {
            @Override
            public ByteBuffer get(TableRecipe recipe) {
                return budget.setUp(() -> slotOf(recipe).get(recipe, budget)).asReadOnlyBuffer();
            }

            @Override
            public Budget budget() {
                return budget;
            }

            @Override
            public boolean has(TableRecipe recipe) {
                return budget.setUp(() -> slotOf(recipe).has(recipe, budget));
            }

            @Override
            public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
                return type.cast(shared.get(key, make, budget));
            }

            @Override
            public <T> Kept<T> kept(Object key, Class<T> type, T first, ToLongFunction<T> weight) {
                return kept.get(key, type, first, weight, budget);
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
