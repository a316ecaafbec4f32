package dev.fewest.api.limit;

import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** What one search, or the building of a table for it, may use. The host makes it, and all threads may call it. */
public interface Budget {
    /**
     * Returns if the work may go on. Call it every few milliseconds when nothing is being expanded.
     *
     * @throws SearchStopped if time is up or the work was cancelled
     */
    void checkpoint();

    /**
     * Accounts for memory before it is allocated. What is still reserved when the search ends is released then.
     *
     * @throws SearchStopped if the pool does not have that much
     */
    void reserve(long bytes);

    /** Gives back memory that is no longer referred to. */
    void release(long bytes);

    /** How many bytes could be reserved now. */
    long availableMemory();

    /** The most threads that the work may use. */
    int threads();

    /**
     * Runs tasks 0 to {@code tasks - 1}, handed out in order, on this thread and on whatever cores are or become free.
     * Each thread that joins in gets its own worker from {@code newWorker}. It returns when all have ended, and throws
     * what the first failing one threw.
     */
    void parallel(int tasks, Supplier<IntConsumer> newWorker);

    /** Says what is going on, such as "depth 12", and what share of the work is done: 0 to 1, or -1 if unknown. */
    void progress(String activity, double share);
}
