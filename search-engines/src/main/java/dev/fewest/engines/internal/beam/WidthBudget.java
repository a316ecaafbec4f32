package dev.fewest.engines.internal.beam;

import dev.fewest.api.engine.SearchContext;

/**
 * Fits a beam to the limits. One that is cut short finds nothing, so the last is made as wide as what is left allows,
 * and is narrowed on the way if it falls behind.
 */
public final class WidthBudget {
    /** The share of the limit by which the last beam should end. */
    private static final double FINISH = 0.96;

    /** A wider beam finds a shorter solution, and the incumbent prunes its last layers. */
    private static final double DEPTH_SHARE = 0.85;

    private static final long NARROWEST = 64;

    private final SearchContext context;
    private final double spentBefore;
    private final long expandedBefore;

    /** Begins to measure what an expansion costs, when the search has made so many. */
    public WidthBudget(SearchContext context, long expanded) {
        this.context = context;
        spentBefore = context.spent();
        expandedBefore = expanded;
    }

    /** The widest that a beam can be from this depth on, if it is to beat a solution of so many moves in time. */
    public long width(long depth, long moves, long expanded) {
        double spent = context.spent();
        if (spent <= spentBefore) {
            return Long.MAX_VALUE;
        }
        double expansionsLeft = (FINISH - spent) / (spent - spentBefore) * (expanded - expandedBefore);
        double layersLeft = Math.max(DEPTH_SHARE * moves - depth, Math.max(4, (moves - depth) / 3.0));
        return Math.max(NARROWEST, (long) (expansionsLeft / layersLeft));
    }
}
