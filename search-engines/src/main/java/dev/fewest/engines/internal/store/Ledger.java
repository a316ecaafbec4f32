package dev.fewest.engines.internal.store;

import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** The memory of one group of structures, so that it can be given back before the search ends. Thread-safe. */
public final class Ledger implements AutoCloseable {
    private final Budget budget;
    private final AtomicLong held = new AtomicLong();

    public Ledger(Budget budget) {
        this.budget = budget;
    }

    public long[] longs(int length) {
        reserve((long) Long.BYTES * length);
        return new long[length];
    }

    public void free(long[] array) {
        release((long) Long.BYTES * array.length);
    }

    public int[] resized(int[] array, int length) {
        reserve((long) Integer.BYTES * length);
        int[] copy = Arrays.copyOf(array, length);
        release((long) Integer.BYTES * array.length);
        return copy;
    }

    public void reserve(long bytes) {
        budget.reserve(bytes);
        held.addAndGet(bytes);
    }

    public void release(long bytes) {
        held.addAndGet(-bytes);
        budget.release(bytes);
    }

    @Override
    public void close() {
        budget.release(held.getAndSet(0));
    }
}
