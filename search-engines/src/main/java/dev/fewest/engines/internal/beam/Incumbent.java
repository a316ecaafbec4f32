package dev.fewest.engines.internal.beam;

import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.Proofs;
import java.util.List;

/** The bounds as beams see them. The best solution may be any attempt's, and is looked up once for each layer. */
public final class Incumbent {
    static final long NONE = Long.MAX_VALUE;

    private final SearchContext context;
    private long cost = NONE;
    private long lowerBound;

    public Incumbent(SearchContext context) {
        this.context = context;
        refresh();
    }

    public long cost() {
        return cost;
    }

    /** How many moves the solution has; 0 if there is none. */
    public long moves() {
        return Math.max(0, context.bestPath().size() - 1);
    }

    /** Whether the solution is a cheapest one, or there is none to find. */
    public boolean isProven() {
        return lowerBound >= cost;
    }

    /** The solution, else the proof that there is none, else a stop for the given reason. */
    public Outcome outcome(String reason) {
        List<int[]> path = context.bestPath();
        if (!path.isEmpty()) {
            return Outcome.solvedAlong(path);
        }
        return isProven() ? Outcome.unsolvable(Proofs.EVERY_PATH_FAILS) : Outcome.stopped(reason, lowerBound);
    }

    void refresh() {
        cost = context.upperBound();
    }

    void improve(List<int[]> path) {
        context.offer(Outcome.solvedAlong(path));
        refresh();
    }

    /** Notes that any cheaper solution costs at least this much. */
    void bound(long least) {
        lowerBound = Math.max(lowerBound, Math.min(least, cost));
        if (lowerBound != NONE) {
            context.lowerBound(lowerBound);
        }
    }
}
