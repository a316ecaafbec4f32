package dev.fewest.host.internal.run;

import java.time.Duration;
import java.util.function.Supplier;

/** Adds up the time during which any thread is in timed work, so that nested and parallel work counts once. */
final class Stopwatch {
    private int running;
    private long since;
    private long nanos;

    <T> T time(Supplier<T> work) {
        turn(1);
        try {
            return work.get();
        } finally {
            turn(-1);
        }
    }

    synchronized Duration elapsed() {
        turn(0);
        return Duration.ofNanos(nanos);
    }

    private synchronized void turn(int change) {
        long now = System.nanoTime();
        nanos += running > 0 ? now - since : 0;
        since = now;
        running += change;
    }
}
