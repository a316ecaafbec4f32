package dev.fewest.engines;

import dev.fewest.api.engine.SearchContext;
import java.time.Duration;

/** How much of a core the prover of {@code auto} lends to the finders. What they take is lost if the proof comes anyway. */
final class FinderShare {
    /** In seconds. A problem that is proven sooner pays nothing for finders. */
    private static final double HEAD_START = 0.3;

    /** While nobody waits for solutions and no limit is near, the prover has this long to itself. */
    private static final double UNWATCHED_HEAD_START = 1.5;

    private static final double LIMIT_IS_FAR = 0.05;

    /** An upper bound within this factor of the lower one suggests that the proof is near. */
    private static final double NEAR = 1.25;

    /** Finders that go this many seconds without a better solution get less and less. */
    private static final double PATIENCE = 1;

    private static final double MOST = 0.3;

    /** For improving a solution that nobody watches, where no limit can make it the answer. */
    private static final double MOST_IN_RESERVE = 0.05;

    private static final double MOST_NEAR_THE_LIMIT = 0.7;
    private static final double LEAST = 0.02;

    private final SearchContext context;
    private long upperBound = Long.MAX_VALUE;
    private double improvedAt = Double.NaN;

    FinderShare(SearchContext context) {
        this.context = context;
    }

    double at(Duration elapsed) {
        double seconds = (double) elapsed.toMillis() / 1000;
        if (Double.isNaN(improvedAt)) {
            if (seconds < HEAD_START
                    || (seconds < UNWATCHED_HEAD_START && !context.isWatched() && context.spent() < LIMIT_IS_FAR)) {
                return 0;
            }
            improvedAt = seconds;
        }
        if (context.upperBound() < upperBound) {
            upperBound = context.upperBound();
            improvedAt = seconds;
        }
        if ((double) upperBound <= NEAR * (double) context.lowerBound()) {
            return LEAST;
        }
        boolean inReserve = upperBound < Long.MAX_VALUE && !context.isWatched() && context.spent() == 0;
        double fading = (inReserve ? MOST_IN_RESERVE : MOST) * PATIENCE / Math.max(PATIENCE, seconds - improvedAt);
        // The nearer the limit, the likelier that the best solution is all that the user will get.
        double urgency = upperBound == Long.MAX_VALUE ? 4 * context.spent() : MOST * Math.min(2, context.threads());
        double nearTheLimit = Math.min(MOST_NEAR_THE_LIMIT, urgency * context.spent());
        return Math.max(LEAST, Math.max(fading, nearTheLimit));
    }
}
