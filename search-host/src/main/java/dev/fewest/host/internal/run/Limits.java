package dev.fewest.host.internal.run;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The limits of one run on time and on expansions, and its cancellation. */
final class Limits {
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(36_500);

    private final Request request;
    private final long began = System.nanoTime();
    private final long clockBegan;
    private final long timeoutNanos;
    private final AtomicLong leased = new AtomicLong();
    private volatile @Nullable SearchStopped reached;

    /** So much of the time limit was used up before the run began. */
    Limits(Request request, Duration used) {
        this.request = request;
        Duration timeout = request.timeout().orElse(LONGEST_TIMEOUT);
        timeoutNanos = (timeout.compareTo(LONGEST_TIMEOUT) < 0 ? timeout : LONGEST_TIMEOUT).toNanos();
        clockBegan = began - used.toNanos();
    }

    void enforce(long now) {
        if (request.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw stop(StopReason.CANCELLED, "the search was cancelled");
        }
        if (now - clockBegan >= timeoutNanos) {
            throw stop(StopReason.TIME, "the time limit of " + spell(timeoutNanos) + " was reached");
        }
    }

    /** Grants at least {@code needed} expansions, and up to {@code wanted} while the limit is far off. */
    long lease(long needed, long wanted) {
        while (true) {
            long before = leased.get();
            long left = request.maxExpanded() - before;
            if (left < needed) {
                throw stop(StopReason.EXPANSIONS, "the limit of " + request.maxExpanded() + " expansions was reached");
            }
            long granted = Math.max(needed, Math.min(wanted, left / 16 / request.threads()));
            if (leased.compareAndSet(before, before + granted)) {
                return granted;
            }
        }
    }

    /** The share that is used up of the nearer limit. */
    double spent(long expanded) {
        double time = request.timeout().isEmpty() ? 0 : (System.nanoTime() - clockBegan) / (timeoutNanos + 1.0);
        double work = request.maxExpanded() == Long.MAX_VALUE ? 0 : expanded / (request.maxExpanded() + 1.0);
        return Math.max(time, work);
    }

    /** Why the engine was told to stop for good, if it was. Memory is not among these: an engine may do with less. */
    Optional<SearchStopped> reached() {
        return Optional.ofNullable(reached);
    }

    boolean isOverdue() {
        return request.isCancelled() || System.nanoTime() - clockBegan >= timeoutNanos;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    private SearchStopped stop(StopReason reason, String message) {
        SearchStopped stop = new SearchStopped(reason, message);
        reached = stop;
        return stop;
    }

    private static String spell(long nanos) {
        long millis = nanos / 1_000_000;
        return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
    }
}
