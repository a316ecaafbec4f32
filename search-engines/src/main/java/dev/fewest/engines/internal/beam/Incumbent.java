package dev.fewest.engines.internal.beam;

import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.Proofs;
import java.util.List;
import java.util.Optional;

/** The best solution and the best lower bound so far, each passed on to the host as it comes. */
public final class Incumbent {
    static final long NONE = Long.MAX_VALUE;

    private final SearchContext context;
    private Optional<Outcome> solution = Optional.empty();
    private long cost = NONE;
    private long moves;
    private long lowerBound;

    public Incumbent(SearchContext context) {
        this.context = context;
    }

    public long cost() {
        return cost;
    }

    /** How many moves the solution has; 0 if there is none. */
    public long moves() {
        return moves;
    }

    /** Whether the solution is a cheapest one, or there is none to find. */
    public boolean isProven() {
        return lowerBound >= cost;
    }

    /** The solution, else the proof that there is none, else a stop for the given reason. */
    public Outcome outcome(String reason) {
        return solution.orElseGet(
                () -> isProven() ? Outcome.unsolvable(Proofs.EVERY_PATH_FAILS) : Outcome.stopped(reason, lowerBound));
    }

    void improve(List<int[]> path, long atMost) {
        solution = Optional.of(Outcome.solvedAlong(path));
        cost = atMost;
        moves = path.size() - 1L;
        context.offer(solution.get());
    }

    /** Notes that any cheaper solution costs at least this much. */
    void bound(long least) {
        lowerBound = Math.max(lowerBound, Math.min(least, cost));
        if (lowerBound != NONE) {
            context.lowerBound(lowerBound);
        }
    }
}
