package dev.fewest.host.internal.run;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one run knows of the least cost: the highest lower bound that was proven, and the cheapest solution in hand. */
final class CostBounds {
    private final Consumer<Replay> listener;
    private final AtomicLong lower = new AtomicLong();
    private volatile long upper = Long.MAX_VALUE;
    private @Nullable Replay best;

    /** The listener hears of each solution that is cheaper than all before it. */
    CostBounds(Consumer<Replay> listener) {
        this.listener = listener;
    }

    void raise(long bound) {
        if (bound > lower.get()) {
            lower.accumulateAndGet(bound, Math::max);
        }
    }

    /** Keeps the solution if it is no dearer than the best so far. */
    synchronized void offer(Replay solution) {
        boolean cheaper = solution.cost() < upper;
        if (solution.cost() <= upper) {
            best = solution;
            upper = solution.cost();
        }
        if (cheaper) {
            listener.accept(solution);
        }
    }

    long lower() {
        return lower.get();
    }

    long upper() {
        return upper;
    }

    synchronized Optional<Replay> best() {
        return Optional.ofNullable(best);
    }

    boolean haveMet() {
        return upper != Long.MAX_VALUE && lower.get() >= upper;
    }
}
