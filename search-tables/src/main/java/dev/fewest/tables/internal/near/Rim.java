package dev.fewest.tables.internal.near;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the filter of the states within so many moves of a core, by a tree search from its outermost layer on all cores.
 * Only declared rules have a key that is sure to cover them, so only their filters go to disk.
 */
record Rim(Core core, @Nullable Declared declared, int steps, int size) implements TableRecipe {
    private static final int LEAST_CACHED = 1 << 25;
    private static final int HASHES_PER_TASK = 1 << 16;

    /** Of the size that suits its states. */
    static Rim around(Core core, @Nullable Declared declared, int steps) {
        return new Rim(
                core, declared, steps, Filter.Writer.lengthFor(core.statesWithin(steps) * Filter.BYTES_PER_STATE));
    }

    /** A smaller one has more collisions, which only lower estimates. */
    Rim within(long bytes) {
        return new Rim(core, declared, steps, Filter.Writer.lengthFor((double) Math.min(size, bytes)));
    }

    Hasher newHasher() {
        return declared == null ? new PlainHasher(core) : new DeclaredHasher(core, declared);
    }

    boolean isCached(Tables tables) {
        return goesToDisk() && tables.has(this);
    }

    private boolean goesToDisk() {
        return declared != null && steps > 0 && size >= LEAST_CACHED;
    }

    Filter build(Tables tables, Budget budget) {
        ByteBuffer cached = goesToDisk() ? tables.get(this) : null;
        budget.reserve(size);
        if (cached != null) {
            return new Filter(cached);
        }
        byte[] bytes = new byte[size];
        fill(bytes, budget);
        return new Filter(ByteBuffer.wrap(bytes));
    }

    @Override
    public String key() {
        return "states within " + (core.floor() - 1 + steps) + " moves of the goal of declared rules, "
                + (declared == null ? "" : declared.digest());
    }

    @Override
    public void fill(byte[] bytes, Budget budget) {
        Object[] locks =
                Stream.generate(Object::new).limit(Filter.Writer.STRIPES).toArray();
        long perTask = Math.max(1, (long) (HASHES_PER_TASK * (double) core.size() / core.generatedWithin(steps)));
        int tasks = (int) ((core.size() + perTask - 1) / perTask);
        budget.parallel(tasks, () -> {
            Hasher hasher = newHasher();
            Filter.Writer out = new Filter.Writer(bytes, locks);
            return task -> {
                budget.checkpoint();
                if (steps > 0) {
                    budget.progress("listing the states near the goal", (double) task / tasks);
                }
                int end = (int) Math.min(core.size(), (task + 1) * perTask);
                for (int rank = (int) (task * perTask); rank < end; rank++) {
                    hasher.spread(core.state(rank), core.isOuter(rank) ? steps : 0, out);
                }
                out.flush();
            };
        });
        budget.progress("", -1);
    }
}
