package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.engines.internal.paths.OptimalPaths;
import dev.fewest.engines.internal.space.Proofs;
import dev.fewest.engines.internal.space.Restarts;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * {@code astar}: A* (Hart, Nilsson and Raphael, 1968), for any problem; without a heuristic it is Dijkstra's algorithm.
 *
 * <p>It stops when a goal is taken from the open list. A state that is reached more cheaply is reopened, which an
 * inconsistent heuristic needs and a consistent one never causes. Ties go to the higher cost. Memory grows with every
 * state generated.
 */
@AutoService(SearchEngine.class)
public final class AStarEngine extends StockEngine {
    /** Creates the engine. */
    public AStarEngine() {
        super("astar", Promise.OPTIMAL, "A*, for any puzzle; without a heuristic it is Dijkstra's algorithm.");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return search(problem, context, Math::addExact, LongUnaryOperator.identity());
    }

    @Override
    public Optional<SolutionFinder> solutionFinder() {
        return Optional.of(OptimalPaths::find);
    }

    /** Searches in the order of the formula. The lowest open priority gives a lower bound, by {@code bound}. */
    static Outcome search(Problem problem, SearchContext context, LongBinaryOperator formula, LongUnaryOperator bound) {
        return Restarts.run(
                problem,
                context,
                (heuristic, restart) -> attempt(problem, heuristic, restart, context, formula, bound));
    }

    /** Gives nothing if the test passes its count of expansions first. */
    static Optional<Outcome> attempt(
            Problem problem,
            Heuristic heuristic,
            LongPredicate givesUp,
            SearchContext context,
            LongBinaryOperator formula,
            LongUnaryOperator bound) {
        try (BestFirst search = BestFirst.of(problem, heuristic, context, formula)) {
            while (search.next()) {
                context.lowerBound(bound.applyAsLong(search.priority()));
                if (search.isGoal()) {
                    return Optional.of(Outcome.solvedAlong(search.path()));
                }
                if (givesUp.test(search.expanded())) {
                    return Optional.empty();
                }
                search.expand();
            }
            return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
        }
    }
}
