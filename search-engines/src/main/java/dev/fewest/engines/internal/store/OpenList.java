package dev.fewest.engines.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * A priority queue of codes: the lowest priority first, and of equals the highest cost, which is nearest to a goal.
 * Small priorities go in buckets, in constant time; the rest go in a heap.
 */
public final class OpenList {
    private static final int BUCKETED = 256;
    private static final int BYTES_PER_BUCKET = 128;

    private final Ledger ledger;
    private final int words;
    private final CodeHeap heap;
    private final @Nullable Level[] levels = new Level[BUCKETED];
    private int lowest = BUCKETED;
    private long size;

    public OpenList(Ledger ledger, int words) {
        this.ledger = ledger;
        this.words = words;
        heap = new CodeHeap(ledger, words);
    }

    public long size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Adds a code whose cost is from 0 to its priority. */
    public void push(long priority, long cost, long[] codes, int at) {
        if (priority >= BUCKETED) {
            heap.push(priority, cost, codes, at);
        } else {
            level((int) priority).push((int) cost, codes, at);
            lowest = Math.min(lowest, (int) priority);
        }
        size++;
    }

    /** The priority of the next code; the list must not be empty. */
    public long topPriority() {
        return lowest < BUCKETED ? lowest : heap.topPriority();
    }

    /** Removes the next code into {@code code}, and returns its cost. */
    public long pop(long[] code) {
        size--;
        if (lowest == BUCKETED) {
            return heap.pop(code);
        }
        int cost = level(lowest).pop(code);
        while (lowest < BUCKETED && isEmpty(levels[lowest])) {
            lowest++;
        }
        return cost;
    }

    private static boolean isEmpty(@Nullable Level level) {
        return level == null || level.count == 0;
    }

    private Level level(int priority) {
        Level level = levels[priority];
        if (level == null) {
            level = new Level(priority);
            levels[priority] = level;
        }
        return level;
    }

    /** The codes of one priority: a stack for each cost. */
    private final class Level {
        private final @Nullable CodeStack[] byCost;
        private int highest;
        private long count;

        Level(int priority) {
            byCost = new CodeStack[priority + 1];
        }

        void push(int cost, long[] codes, int at) {
            CodeStack stack = byCost[cost];
            if (stack == null) {
                ledger.reserve(BYTES_PER_BUCKET);
                stack = new CodeStack(ledger, words);
                byCost[cost] = stack;
            }
            stack.push(codes, at);
            highest = Math.max(highest, cost);
            count++;
        }

        int pop(long[] code) {
            CodeStack stack = byCost[highest];
            while (stack == null || stack.isEmpty()) {
                stack = byCost[--highest];
            }
            stack.pop(code);
            count--;
            return highest;
        }
    }
}
