package dev.fewest.tables.internal.near;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the filter of the states within so many moves of a core, by a tree search from its outermost layer on all cores.
 * Only declared rules have a key that is sure to cover them, so only their filters go to disk.
 */
final class Rim implements TableRecipe {
    private static final int LEAST_CACHED = 1 << 25;
    private static final int HASHES_PER_TASK = 1 << 16;

    private final Core core;
    private final int steps;
    private final int size;
    private byte @Nullable [] filled;

    /** A filter that is smaller than suits its states has more collisions, which only lower estimates. */
    Rim(Core core, int steps, long mostBytes) {
        this.core = core;
        this.steps = steps;
        size = Filter.Writer.lengthFor(Math.min((double) mostBytes, core.statesWithin(steps) * Filter.BYTES_PER_STATE));
    }

    boolean isCached(Tables tables) {
        return goesToDisk() && tables.has(this);
    }

    private boolean goesToDisk() {
        return core.declared != null && steps > 0 && size >= LEAST_CACHED;
    }

    /** The filter is on the heap even if it is cached, as a mapped file's small pages make each test slower. */
    Filter build(Tables tables, Budget budget) {
        ByteBuffer cached = goesToDisk() ? tables.get(this) : null;
        budget.reserve(size);
        byte[] bytes = filled;
        if (bytes == null) {
            bytes = new byte[size];
            if (cached == null) {
                fill(bytes, budget);
            } else {
                cached.get(0, bytes);
            }
        }
        filled = null;
        return new Filter(bytes);
    }

    @Override
    public String key() {
        return "states within " + (core.floor() - 1 + steps) + " moves of the goal of declared rules, in " + size
                + " bytes, " + (core.declared == null ? "" : core.declared.digest());
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void fill(byte[] bytes, Budget budget) {
        Object[] locks =
                Stream.generate(Object::new).limit(Filter.Writer.STRIPES).toArray();
        Queue<Filter.Writer> writers = new ConcurrentLinkedQueue<>();
        long perTask = Math.max(1, (long) (HASHES_PER_TASK * (double) core.size() / core.generatedWithin(steps)));
        int tasks = (int) ((core.size() + perTask - 1) / perTask);
        budget.parallel(tasks, () -> {
            Hasher hasher = core.newHasher();
            Filter.Writer out = new Filter.Writer(bytes, locks);
            writers.add(out);
            return task -> {
                budget.checkpoint();
                if (steps > 0) {
                    budget.progress("listing the states near the goal", (double) task / tasks);
                }
                int end = (int) Math.min(core.size(), (task + 1) * perTask);
                for (int rank = (int) (task * perTask); rank < end; rank++) {
                    hasher.spread(core.state(rank), core.isOuter(rank) ? steps : 0, out);
                }
            };
        });
        writers.forEach(Filter.Writer::flush);
        budget.progress("", -1);
        filled = bytes;
    }
}
