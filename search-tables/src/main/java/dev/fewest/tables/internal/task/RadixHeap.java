package dev.fewest.tables.internal.task;

import java.util.Arrays;

/**
 * A priority queue of ints for Dijkstra's algorithm, where no key is below the last that was taken (Ahuja and others,
 * 1990). An entry waits in the bucket of the highest bit in which its key differs from that one. For one thread.
 */
public final class RadixHeap {
    private final long[][] buckets = new long[Integer.SIZE][8];
    private final int[] sizes = new int[Integer.SIZE];
    /** How many entries of the first bucket have been taken; equal keys go first in, first out. */
    private int taken;

    private int key;
    private int size;

    /** Empties it, and allows any key that is not negative. */
    public void clear() {
        Arrays.fill(sizes, 0);
        taken = 0;
        key = 0;
        size = 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void push(int itemKey, int item) {
        place((long) itemKey << Integer.SIZE | item);
        size++;
    }

    /** Removes an item of the lowest key. */
    public int pop() {
        if (taken == sizes[0]) {
            refill();
        }
        size--;
        return (int) buckets[0][taken++];
    }

    /** The key of the item that was removed last. */
    public int key() {
        return key;
    }

    private void place(long entry) {
        int bucket = Integer.SIZE - Integer.numberOfLeadingZeros((int) (entry >>> Integer.SIZE) ^ key);
        if (sizes[bucket] == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * sizes[bucket]);
        }
        buckets[bucket][sizes[bucket]++] = entry;
    }

    private void refill() {
        taken = 0;
        sizes[0] = 0;
        int bucket = 1;
        while (sizes[bucket] == 0) {
            bucket++;
        }
        long[] entries = buckets[bucket];
        int count = sizes[bucket];
        sizes[bucket] = 0;
        long least = Long.MAX_VALUE;
        for (int at = 0; at < count; at++) {
            least = Math.min(least, entries[at]);
        }
        key = (int) (least >>> Integer.SIZE);
        for (int at = 0; at < count; at++) {
            place(entries[at]);
        }
    }
}
