package dev.fewest.api.kit;

import dev.fewest.api.limit.Budget;
import java.util.concurrent.atomic.AtomicLong;

/** The memory of one group of structures, so that it can be given back before the search ends. Thread-safe. */
public final class Ledger implements AutoCloseable {
    private final Budget budget;
    private final AtomicLong held = new AtomicLong();

    /** A ledger that holds nothing yet. It need not be closed: the host releases all when the search ends. */
    public Ledger(Budget budget) {
        this.budget = budget;
    }

    /** Reserves and allocates an array. */
    public long[] longs(int length) {
        reserve((long) Long.BYTES * length);
        return new long[length];
    }

    /** Releases an array that {@link #longs} made. */
    public void free(long[] array) {
        long bytes = (long) Long.BYTES * array.length;
        held.addAndGet(-bytes);
        budget.release(bytes);
    }

    /** As {@link Budget#reserve}, until this ledger is closed. */
    public void reserve(long bytes) {
        budget.reserve(bytes);
        held.addAndGet(bytes);
    }

    @Override
    public void close() {
        budget.release(held.getAndSet(0));
    }
}
