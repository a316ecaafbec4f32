package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Heuristic;
import dev.fewest.api.engine.SearchContext;

/** Tells the host how much work the next iteration will be, and keeps the heuristic that this pays for. */
public final class IterationForecast {
    private static final double FIRST_GROWTH = 4;

    /** A table can be built only between iterations, so one that is expected to be this long is reported in full. */
    private static final double LONG_ITERATION = 2_000_000;

    /** A shorter one may well be the last, and a last iteration finds its goal about this far in. */
    private static final double SHARE_OF_LAST = 0.25;

    private static final double STALLED_GROWTH = 1.6;
    private static final long LARGE_ITERATION = 50_000;

    private final SearchContext context;
    private Heuristic heuristic;
    private long forecast;
    private long lastGenerated;
    private double growth = FIRST_GROWTH;

    public IterationForecast(SearchContext context) {
        this.context = context;
        heuristic = context.heuristicFor(0);
    }

    Heuristic heuristic() {
        return heuristic;
    }

    /** Takes the states that the last iteration generated, and returns whether the heuristic is now stronger. */
    boolean beforeIteration(long generated) {
        if (lastGenerated > 0) {
            growth = Math.max(1, (double) generated / (double) lastGenerated);
        }
        double expected = (double) generated * growth;
        long next = (long) (expected < LONG_ITERATION ? expected * SHARE_OF_LAST : expected);
        Heuristic before = heuristic;
        heuristic = context.heuristicFor(Math.max(0, generated - forecast + next));
        boolean stronger = heuristic != before;
        forecast = stronger ? 0 : next;
        // Iterations with different heuristics do not show how the tree grows.
        lastGenerated = stronger ? 0 : generated;
        return stronger;
    }

    /** Whether large iterations grow so little that most of their work is repeated. */
    public boolean hasStalled() {
        return lastGenerated >= LARGE_ITERATION && growth < STALLED_GROWTH;
    }
}
