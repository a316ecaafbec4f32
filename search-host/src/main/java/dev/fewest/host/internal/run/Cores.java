package dev.fewest.host.internal.run;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the threads that are searching, so that a search takes on helpers only where cores are idle. */
final class Cores {
    private final AtomicInteger busy = new AtomicInteger();

    void enter() {
        busy.incrementAndGet();
    }

    void leave() {
        busy.decrementAndGet();
    }

    /** Lets another thread have this one's core while it waits. */
    void lendDuring(Runnable waiting) {
        leave();
        try {
            waiting.run();
        } finally {
            enter();
        }
    }

    boolean areFewerThan(int limit) {
        return busy.get() < limit;
    }

    boolean enterIfBelow(int limit) {
        int now = busy.get();
        return now < limit && busy.compareAndSet(now, now + 1);
    }

    boolean leaveIfAbove(int limit) {
        int now = busy.get();
        return now > limit && busy.compareAndSet(now, now - 1);
    }
}
