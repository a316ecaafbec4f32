package dev.fewest.host.internal.run;

import java.util.concurrent.atomic.AtomicLong;

/** The memory that one run holds, over all of its attempts. */
final class Reservations {
    private final MemoryPool pool;
    private final AtomicLong held = new AtomicLong();
    private final AtomicLong peak = new AtomicLong();
    private volatile boolean starved;

    Reservations(MemoryPool pool) {
        this.pool = pool;
    }

    void take(long bytes) {
        if (!pool.tryTake(bytes)) {
            if (bytes <= pool.usable() - held.get()) {
                starved = true;
            }
            throw pool.exhausted();
        }
        long now = held.addAndGet(bytes);
        if (now > peak.get()) {
            peak.accumulateAndGet(now, Math::max);
        }
    }

    void giveBack(long bytes) {
        held.addAndGet(-bytes);
        pool.giveBack(bytes);
    }

    long held() {
        return held.get();
    }

    long peak() {
        return peak.get();
    }

    /** Whether memory was refused that would have been there but for other runs. */
    boolean wasStarved() {
        return starved;
    }
}
