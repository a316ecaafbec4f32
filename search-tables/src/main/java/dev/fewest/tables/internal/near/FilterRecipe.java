package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.HeapTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the filter of the states within so many moves of a perimeter, by a tree search from its outermost layer on all
 * cores. Only declared rules have a key that is sure to cover them, so only their filters go to disk.
 */
final class FilterRecipe implements TableRecipe {
    private static final int LEAST_CACHED = 1 << 22;
    private static final int HASHES_PER_TASK = 1 << 16;
    /** With less room than this share of what suits it, a filter lets too much through to be worth building. */
    private static final int MOST_CROWDING = 2;
    /** Merging inverses saves only memory, so it is tried for filters of more bytes than this. */
    private static final double LEAST_FOR_INVERSES = 1 << 24;

    private final Perimeter perimeter;
    private final int steps;
    private final int size;
    /** Null if the perimeter is not reduced by symmetry. */
    private final SymmetryGroup.@Nullable Layout layout;

    private @Nullable StateHash hash;

    /** A filter that is smaller than suits its states has more collisions, which only lower estimates. */
    FilterRecipe(Perimeter perimeter, int steps, int size, SymmetryGroup.@Nullable Layout layout) {
        this.perimeter = perimeter;
        this.steps = steps;
        this.size = size;
        this.layout = layout;
    }

    /** The size that suits the states, or if that is more than {@code mostBytes} the largest that is not. */
    static FilterRecipe planned(Perimeter perimeter, int steps, long mostBytes, Problem problem, Budget budget) {
        SymmetryGroup group = perimeter.group;
        double states = perimeter.statesWithin(steps);
        SymmetryGroup.Layout layout = group == null
                ? null
                : group.choose(states, states * Filter.BYTES_PER_STATE > LEAST_FOR_INVERSES, problem, budget);
        int grade = Filter.gradeOf(suitingBytes(perimeter, steps, layout));
        while (grade > 0 && Filter.lengthOf(grade) > mostBytes) {
            grade--;
        }
        return new FilterRecipe(perimeter, steps, Filter.lengthOf(grade), layout);
    }

    /** All such filters in the cache. Another run may have had more or less memory, or have guessed another count. */
    static List<FilterRecipe> cached(Perimeter perimeter, int steps, Tables tables) {
        SymmetryGroup group = perimeter.group;
        List<FilterRecipe> found = new ArrayList<>();
        for (SymmetryGroup.Layout layout :
                group == null ? Collections.<SymmetryGroup.Layout>singletonList(null) : group.layoutsWithInverses()) {
            int suiting = Filter.gradeOf(suitingBytes(perimeter, steps, layout));
            for (int grade = suiting + 2; grade >= suiting - 3; grade--) {
                FilterRecipe recipe = new FilterRecipe(perimeter, steps, Filter.lengthOf(grade), layout);
                if (recipe.goesToDisk() && tables.has(recipe)) {
                    found.add(recipe);
                }
            }
        }
        return found;
    }

    private static double suitingBytes(Perimeter perimeter, int steps, SymmetryGroup.@Nullable Layout layout) {
        return perimeter.statesWithin(steps)
                * Filter.BYTES_PER_STATE
                / (layout != null && layout.mergesInverses() ? 2 : 1);
    }

    /** Hashes as a filter around the perimeter does, if that has this hash. */
    static Hasher newHasher(Perimeter perimeter, @Nullable StateHash hash) {
        return perimeter.compiled == null || hash == null
                ? new PlainHasher(perimeter)
                : new DeclaredHasher(perimeter, perimeter.compiled.backwards, hash);
    }

    boolean isCrowded() {
        return suitingBytes(perimeter, steps, layout) > (double) MOST_CROWDING * size;
    }

    private boolean goesToDisk() {
        return perimeter.compiled != null && steps > 0 && size >= LEAST_CACHED;
    }

    Filter build(Problem problem, Tables tables, Budget budget) {
        if (perimeter.group != null && layout != null) {
            hash = perimeter.group.hash(layout, problem, budget);
        } else if (perimeter.compiled != null) {
            hash = perimeter.compiled.plainHash;
        }
        return new Filter(HeapTable.of(this, goesToDisk(), tables, budget), perimeter.floor() + steps, hash);
    }

    @Override
    public String key() {
        return "states within " + (perimeter.floor() - 1 + steps) + " moves of the goal of declared rules, in " + size
                + " bytes, " + (layout == null ? "" : layout.describe() + ", ")
                + (perimeter.compiled == null ? "" : perimeter.compiled.digest());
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
        int stored = perimeter.size();
        long perTask = Math.max(1, (long) (HASHES_PER_TASK * (double) stored / perimeter.generatedWithin(steps)));
        int tasks = (int) ((stored + perTask - 1) / perTask);
        try (Ledger ledger = new Ledger(budget)) {
            ledger.reserve(Math.min(tasks, budget.threads()) * Filter.Writer.bytesFor(size));
            budget.parallel(tasks, () -> {
                Hasher hasher = newHasher(perimeter, hash);
                Filter.Writer out = new Filter.Writer(bytes, locks, budget::checkpoint);
                writers.add(out);
                return task -> {
                    budget.checkpoint();
                    if (steps > 0) {
                        budget.progress("listing the states near the goal", (double) task / tasks);
                    }
                    int end = (int) Math.min(stored, (task + 1) * perTask);
                    for (int rank = (int) (task * perTask); rank < end; rank++) {
                        hasher.spread(perimeter.state(rank), perimeter.isOuter(rank) ? steps : 0, out);
                    }
                };
            });
            writers.forEach(Filter.Writer::flush);
        }
        budget.progress("", -1);
    }
}
