package dev.fewest.host.internal.table;

import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.host.TableCache;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The tables and shared values of all the runs of one host. */
public final class TableStore extends TableCache {
    private static final int MOST_MISSES_REMEMBERED = 4096;

    private final TableFolder folder;
    private final Map<Object, TableSlot> slots = new ConcurrentHashMap<>();
    private final AtomicInteger slotsMade = new AtomicInteger();
    private final SharedValues shared = new SharedValues();
    private final RetainedValues kept = new RetainedValues();
    private final AtomicLong heapBytes = new AtomicLong();

    /**
     * Keeps its files in this folder, or with none in {@code FEWEST_CACHE} or the platform's place for caches. A limit
     * that is given holds at once; the default is enforced only when a table is written, which keeps the start quick.
     */
    public TableStore(@Nullable Path path, OptionalLong limit) {
        folder = new TableFolder(
                path == null ? TableFolder.defaultPath(System.getenv(), System.getProperty("os.name")) : path,
                limit.orElse(DEFAULT_LIMIT));
        try {
            if (limit.isPresent()) {
                folder.trimTo(limit.getAsLong(), () -> {});
            }
        } catch (IOException unreadable) {
            LoggerFactory.getLogger(TableCache.class).debug("Cannot trim {}", folder.path(), unreadable);
        }
    }

    @Override
    public Path folder() {
        return folder.path();
    }

    @Override
    public List<Entry> list() {
        return folder.list();
    }

    @Override
    public List<Entry> clear() {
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

    /** The value that is kept under the key, or else the first. It may be dropped between runs; its weight is in bytes. */
    public <T> RetainedValue<T> kept(Object key, Class<T> type, T first, ToLongFunction<T> weight, TableBudget run) {
        return kept.get(key, type, first, weight, run);
    }

    /** The cache as one run on the problem sees it. */
    public Tables viewFor(TableBudget budget, Problem problem) {
        return new Tables() {
            @Override
            public ByteBuffer get(TableRecipe recipe) {
                return budget.setUp(() -> slotOf(recipe, problem).get(recipe, budget))
                        .asReadOnlyBuffer();
            }

            @Override
            public Budget budget() {
                return budget;
            }

            @Override
            public boolean has(TableRecipe recipe) {
                return budget.setUp(() -> slotOf(recipe, problem).has(budget));
            }

            @Override
            public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
                return type.cast(shared.get(List.of(key, TableIdentity.scope(make.getClass(), problem)), make, budget));
            }
        };
    }

    private TableSlot slotOf(TableRecipe recipe, Problem problem) {
        // Classes share a protection domain just when they come from the same jar and loader.
        Object id = List.of(
                recipe.getClass().getProtectionDomain(),
                recipe.key(),
                recipe.size(),
                TableIdentity.scope(recipe.getClass(), problem));
        TableSlot slot = slots.get(id);
        if (slot != null) {
            return slot;
        }
        if (slotsMade.incrementAndGet() % MOST_MISSES_REMEMBERED == 0) {
            slots.values().removeIf(TableSlot::isOnlyAMiss);
        }
        return slots.computeIfAbsent(id, unused -> new TableSlot(folder, TableIdentity.of(recipe, problem), heapBytes));
    }
}
