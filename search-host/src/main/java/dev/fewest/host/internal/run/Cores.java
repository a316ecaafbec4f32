package dev.fewest.host.internal.run;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the threads that are searching, so that a search takes on helpers only where cores are idle. */
final class Cores {
    private final AtomicInteger busy = new AtomicInteger();
    private final AtomicInteger claims = new AtomicInteger();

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

    /** Runs work that can use any core which falls idle, and so leaves none to spare. */
    void claimAllDuring(Runnable work) {
        claims.incrementAndGet();
        try {
            work.run();
        } finally {
            claims.decrementAndGet();
        }
    }

    boolean haveOneToSpare(int limit) {
        return claims.get() == 0 && busy.get() < limit;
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
