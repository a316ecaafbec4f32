package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.finding.MoveEditing;
import dev.fewest.engines.internal.finding.Neighbourhood;

/** A finder that shortens the best solution so far, in two ways by turns, with twice the effort whenever both fail. */
final class Shortening extends StockEngine {
    private static final long FIRST_EFFORT = 256;

    /** Beyond this, a larger neighbourhood seldom helps, and would take memory from the proof. */
    private static final long LARGEST_NEIGHBOURHOOD = 1 << 19;

    Shortening() {
        super("shortening", Promise.ANY_SOLUTION, "Shortens the best solution.");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Neighbourhood neighbourhood = new Neighbourhood(StateSpace.of(problem, context.codec()), context);
        MoveEditing editing = new MoveEditing(problem, context);
        long effort = FIRST_EFFORT;
        while (effort <= LARGEST_NEIGHBOURHOOD && context.upperBound() > 0) {
            long before = context.upperBound();
            neighbourhood.search(effort + context.bestPath().size());
            editing.walk(16 * effort);
            effort = context.upperBound() < before ? Math.max(FIRST_EFFORT, effort / 2) : 2 * effort;
        }
        return Outcome.stopped("no shorter solution lies near this one", 0);
    }
}
