package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.beam.Beam;
import dev.fewest.engines.internal.beam.Incumbent;
import dev.fewest.engines.internal.beam.RatedSuccessors;
import dev.fewest.engines.internal.beam.TieBreak;
import java.util.List;

/**
 * {@code beam}: beam search (Lowerre, 1976), which keeps only the most promising states at each depth.
 *
 * <p>It stops when no state is left that could beat its solution. It promises no factor, and may find nothing; it calls
 * a problem unsolvable only if it never had to leave a state out.
 */
@AutoService(SearchEngine.class)
public final class BeamEngine extends StockEngine {
    private static final Option WIDTH = Option.integer(
                    "width", "N", "For beam: how many states it keeps at each depth.", 1, 1_000_000_000)
            .withDefault("1000");

    /** Creates the engine. */
    public BeamEngine() {
        super("beam", Promise.ANY_SOLUTION, "Beam search: keeps the best states at each depth, and promises nothing.");
    }

    @Override
    public List<Option> options() {
        return List.of(WIDTH);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        int width = context.options().integer(WIDTH);
        Heuristic heuristic = context.heuristicFor(0);
        RatedSuccessors successors =
                new RatedSuccessors(StateSpace.of(problem, context.codec()), heuristic, context.tables());
        TieBreak tieBreak = context.hasOwnHeuristic() ? TieBreak.LEAST_LIKE_GOAL : TieBreak.MOST_LIKE_GOAL;
        Incumbent incumbent = new Incumbent(context);
        try (Beam beam = new Beam(successors, tieBreak, incumbent, context)) {
            beam.run((depth, expanded) -> width, Long.MAX_VALUE);
        }
        return incumbent.outcome("a beam of width " + width + " died out before a goal; a wider one may not");
    }
}
