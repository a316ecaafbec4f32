package dev.fewest.host.internal.run;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.internal.table.TableStore;
import java.util.concurrent.atomic.AtomicLong;

/** The bytes that all searches of one host may hold together. */
final class MemoryPool {
    private static final long MEGABYTE = 1 << 20;
    private static final long HEAP_FOR_THE_REST = 32 * MEGABYTE;

    private final long capacity;
    private final TableStore tables;
    private final AtomicLong used = new AtomicLong();

    /** A pool of the wanted size, or of as much as the heap can really hold. */
    MemoryPool(long wanted, TableStore tables) {
        this.tables = tables;
        long heap = Runtime.getRuntime().maxMemory();
        capacity = Math.min(wanted, Math.max(heap / 4, heap - heap / 8 - HEAP_FOR_THE_REST));
    }

    long capacity() {
        return capacity;
    }

    /** What one search could have with no other running. */
    long usable() {
        return Math.max(0, capacity - tables.heldBytes() + tables.growing().idleBytes());
    }

    long available() {
        return Math.max(0, usable() - used.get());
    }

    boolean tryTake(long bytes) {
        for (long before = used.get(); bytes <= Math.max(0, usable() - before); before = used.get()) {
            if (used.compareAndSet(before, before + bytes)) {
                if (before + bytes > capacity - tables.heldBytes()) {
                    tables.growing().dropIdle();
                }
                return true;
            }
        }
        return false;
    }

    void giveBack(long bytes) {
        used.addAndGet(-bytes);
    }

    static SearchStopped heapRanOut() {
        return new SearchStopped(StopReason.HEAP, "the Java heap ran out");
    }

    SearchStopped exhausted() {
        String size = capacity >= MEGABYTE ? capacity / MEGABYTE + " MB" : capacity + " bytes";
        return new SearchStopped(StopReason.MEMORY, "the memory limit of " + size + " was reached");
    }
}
