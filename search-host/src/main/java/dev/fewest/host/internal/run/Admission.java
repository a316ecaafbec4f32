package dev.fewest.host.internal.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a run that was starved of memory have the pool to itself. A run waits only for others that are at work, as their
 * checkpoints show. One that is itself waiting, as for a search that it has started, so holds nobody up for long.
 */
final class Admission {
    private static final Duration SILENCE = Duration.ofSeconds(2);
    private static final long POLL_MILLIS = 20;

    private final Map<SearchRun, Thread> running = new HashMap<>();
    private @Nullable SearchRun alone;

    /** Waits while another run has the pool to itself. */
    synchronized void enter(SearchRun run) {
        await(run, this::isTaken);
        running.put(run, Thread.currentThread());
    }

    /** For a run that has entered: waits until it is the only one at work, and keeps others out until it leaves. */
    synchronized void clearFor(SearchRun run) {
        running.remove(run);
        enter(run);
        alone = run;
        await(run, () -> running.keySet().stream().anyMatch(this::holdsUp));
    }

    synchronized void leave(SearchRun run) {
        running.remove(run);
        if (run.equals(alone)) {
            alone = null;
        }
        notifyAll();
    }

    private boolean isTaken() {
        return alone != null && holdsUp(alone);
    }

    private boolean holdsUp(SearchRun other) {
        return !Thread.currentThread().equals(running.get(other))
                && other.sinceCheckpoint().compareTo(SILENCE) < 0;
    }

    /** A run whose time is up goes in, to meet its limit at the first checkpoint. */
    private void await(SearchRun run, BooleanSupplier mustWait) {
        try {
            while (mustWait.getAsBoolean() && !run.limits.isOverdue()) {
                run.showLife();
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
