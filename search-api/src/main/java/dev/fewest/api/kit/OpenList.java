package dev.fewest.api.kit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of codes: the lowest priority first, and of equals the highest cost, which is nearest to a goal.
 * The two need not be related, so it holds a greedy order too. Entries whose priority and cost are small go in buckets,
 * in constant time; the rest go in a heap. For one thread.
 */
public final class OpenList {
    private static final int PRIORITIES = 1 << 10;
    private static final int COSTS = 1 << 8;
    private static final int FIRST_LENGTH = 16;
    private static final int BYTES_PER_BUCKET = 96;

    private final Ledger ledger;
    private final int words;
    private final CodeHeap heap;
    private @Nullable Level[] levels = new Level[FIRST_LENGTH];

    /** The lowest level that holds anything. */
    private @Nullable Level lowest;

    private long size;

    /** An empty list for entries of {@code words} words: a code, and whatever else should come back with it. */
    public OpenList(Ledger ledger, int words) {
        this.ledger = ledger;
        this.words = words;
        heap = new CodeHeap(ledger, words);
    }

    /** How many entries it holds. */
    public long size() {
        return size;
    }

    /** Whether it holds no entry. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Adds an entry, with any priority and a cost that is not negative. */
    public void push(long priority, long cost, long[] codes, int at) {
        if (priority >= 0 && priority < PRIORITIES && cost < COSTS) {
            Level level = level((int) priority);
            level.push((int) cost, codes, at);
            if (lowest == null || priority < lowest.priority) {
                lowest = level;
            }
        } else {
            heap.push(priority, cost, codes, at);
        }
        size++;
    }

    /** The priority of the next entry; the list must not be empty. */
    public long topPriority() {
        Level level = nextLevel();
        return level == null ? heap.topPriority() : level.priority;
    }

    /** Removes the next entry into {@code entry}, and returns its cost; the list must not be empty. */
    public long pop(long[] entry) {
        Level level = nextLevel();
        size--;
        if (level == null) {
            return heap.pop(entry);
        }
        int cost = level.pop(entry);
        if (level.count == 0) {
            lowest = levelAbove(level.priority);
        }
        return cost;
    }

    /** Null if the next entry is in the heap. Of equal priority, that one costs more than any in a bucket. */
    private @Nullable Level nextLevel() {
        return lowest != null && (heap.isEmpty() || lowest.priority < heap.topPriority()) ? lowest : null;
    }

    private @Nullable Level levelAbove(int priority) {
        for (int above = priority + 1; above < levels.length; above++) {
            Level level = levels[above];
            if (level != null && level.count > 0) {
                return level;
            }
        }
        return null;
    }

    private Level level(int priority) {
        if (priority >= levels.length) {
            levels = Arrays.copyOf(levels, 2 * Integer.highestOneBit(priority));
        }
        Level level = levels[priority];
        if (level == null) {
            level = new Level(priority);
            levels[priority] = level;
        }
        return level;
    }

    /** The entries of one priority: a stack for each cost. */
    private final class Level {
        private final int priority;
        private @Nullable WordList[] byCost = new WordList[FIRST_LENGTH];
        private int highest;
        private long count;

        Level(int priority) {
            this.priority = priority;
        }

        void push(int cost, long[] codes, int at) {
            if (cost >= byCost.length) {
                byCost = Arrays.copyOf(byCost, 2 * Integer.highestOneBit(cost));
            }
            WordList stack = byCost[cost];
            if (stack == null) {
                ledger.reserve(BYTES_PER_BUCKET);
                stack = new WordList(ledger);
                byCost[cost] = stack;
            }
            stack.add(codes, at, words);
            highest = Math.max(highest, cost);
            count++;
        }

        int pop(long[] entry) {
            WordList stack = byCost[highest];
            while (stack == null || stack.isEmpty()) {
                stack = byCost[--highest];
            }
            stack.pop(entry);
            count--;
            return highest;
        }
    }
}
