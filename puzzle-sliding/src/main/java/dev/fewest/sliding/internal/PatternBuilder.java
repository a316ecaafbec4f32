package dev.fewest.sliding.internal;

import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Fills a pattern table by a breadth-first search from the goal, in which each region holds its part of the frontier as
 * a bit set of orders. A move that keeps the order then advances 64 states with one OR.
 *
 * <p>Every move changes the colour of a set on a chequered board, and can be undone. So the next layer is the current
 * one's neighbours less the previous layer, and takes the previous layer's place: no record of all visits is needed,
 * and threads write to one colour while they read the other.
 */
final class PatternBuilder {
    private static final int WORDS_PER_TASK = 1 << 13;
    private static final int BYTES_PER_SET = 48;
    private static final int DEEPEST = 255;

    /** The snake changes colour at every step. */
    private static final int DARK_PLACES = 0x5555_5555;

    private final PatternRecipe recipe;
    private final byte[] table;
    private final Budget budget;
    private final PatternIndex index;
    private final Regions regions;
    private final int words;
    private final long workingBytes;
    private final long[] frontier;

    /** By region: whether its bit set holds anything. If not, the bits are stale. */
    private final boolean[] active;

    /** By set: the orders whose entry has been written. */
    private final long[] written;

    PatternBuilder(PatternRecipe recipe, byte[] table, Budget budget) {
        this.recipe = recipe;
        this.table = table;
        this.budget = budget;
        index = new PatternIndex(recipe.grid.cells, recipe.homes.length);
        regions = new Regions(recipe.grid, index);
        words = (index.orders + Long.SIZE - 1) / Long.SIZE;
        workingBytes = ((long) regions.count() + index.sets) * words * Long.BYTES + (long) index.sets * BYTES_PER_SET;
        budget.reserve(workingBytes);
        frontier = new long[Math.multiplyExact(regions.count(), words)];
        active = new boolean[regions.count()];
        written = new long[index.sets * words];
    }

    void build() {
        int goal = 0;
        for (int home : recipe.homes) {
            goal |= 1 << recipe.grid.snake(home);
        }
        int root = regions.containing(index.setRank(goal), recipe.grid.snake(recipe.blankHome));
        frontier[root * words] = 1;
        active[root] = true;
        written[index.setRank(goal) * words] = 1;
        int setsPerTask = Math.max(1, WORDS_PER_TASK / words);
        int tasks = (index.sets + setsPerTask - 1) / setsPerTask;
        AtomicLong entries = new AtomicLong(1);
        AtomicBoolean growing = new AtomicBoolean(true);
        for (int depth = 1; growing.getAndSet(false) && entries.get() < table.length; depth++) {
            budget.progress("building " + recipe.key(), (double) entries.get() / table.length);
            int colour = (colour(goal) + depth) & 1;
            byte value = (byte) Math.min(depth, DEEPEST);
            budget.parallel(tasks, () -> {
                long[] gathered = new long[words];
                return task -> {
                    budget.checkpoint();
                    int end = Math.min(index.sets, (task + 1) * setsPerTask);
                    entries.addAndGet(advanceSets(task * setsPerTask, end, colour, value, gathered, growing));
                };
            });
        }
        budget.release(workingBytes);
    }

    private static int colour(int set) {
        return Integer.bitCount(set & DARK_PLACES) & 1;
    }

    /** Returns how many entries it wrote. */
    private long advanceSets(int from, int to, int colour, byte value, long[] gathered, AtomicBoolean growing) {
        long entries = 0;
        boolean any = false;
        for (int rank = from; rank < to; rank++) {
            if (colour(regions.sets[rank]) != colour) {
                continue;
            }
            for (int region = regions.first[rank]; region < regions.first[rank + 1]; region++) {
                active[region] = gather(regions.sets[rank], region, gathered) && replaceLayer(region, gathered);
                if (active[region]) {
                    entries += writeEntries(rank, region, value);
                    any = true;
                }
            }
        }
        if (any) {
            growing.set(true);
        }
        return entries;
    }

    /** Collects the orders that neighbouring regions pass to this one, and returns whether any was active. */
    private boolean gather(int set, int region, long[] gathered) {
        boolean any = false;
        for (int occupied = set; occupied != 0; occupied &= occupied - 1) {
            int place = Integer.numberOfTrailingZeros(occupied);
            for (int free = regions.adjacent[place] & regions.places(region); free != 0; free &= free - 1) {
                // Before the move the tile was where the blank is now, and the blank where the tile is.
                int before = Integer.numberOfTrailingZeros(free);
                int earlierSet = set ^ (1 << place) ^ (1 << before);
                int source = regions.containing(index.setRank(earlierSet), place);
                if (active[source]) {
                    if (!any) {
                        Arrays.fill(gathered, 0);
                        any = true;
                    }
                    int from = PatternIndex.position(earlierSet, before);
                    int to = PatternIndex.position(set, place);
                    if (from == to) {
                        addUnchanged(source * words, gathered);
                    } else {
                        addShifted(source * words, index.shiftOffset(from, to), gathered);
                    }
                }
            }
        }
        return any;
    }

    private void addUnchanged(int source, long[] gathered) {
        for (int word = 0; word < gathered.length; word++) {
            gathered[word] |= frontier[source + word];
        }
    }

    private void addShifted(int source, int shiftOffset, long[] gathered) {
        char[] shifts = index.shifts;
        for (int word = 0; word < gathered.length; word++) {
            int offset = shiftOffset + word * Long.SIZE;
            for (long bits = frontier[source + word]; bits != 0; bits &= bits - 1) {
                int order = shifts[offset + Long.numberOfTrailingZeros(bits)];
                gathered[order >>> 6] |= 1L << order;
            }
        }
    }

    /** Returns whether the region has anything in the new layer. */
    private boolean replaceLayer(int region, long[] gathered) {
        long stale = active[region] ? 0 : -1;
        long any = 0;
        for (int word = 0; word < gathered.length; word++) {
            long fresh = gathered[word] & (~frontier[region * words + word] | stale);
            frontier[region * words + word] = fresh;
            any |= fresh;
        }
        return any != 0;
    }

    private int writeEntries(int rank, int region, byte value) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            long first = frontier[region * words + word] & ~written[rank * words + word];
            written[rank * words + word] |= first;
            count += Long.bitCount(first);
            int offset = rank * index.orders + word * Long.SIZE;
            for (; first != 0; first &= first - 1) {
                table[offset + Long.numberOfTrailingZeros(first)] = value;
            }
        }
        return count;
    }
}
