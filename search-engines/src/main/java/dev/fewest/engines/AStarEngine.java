package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.engines.internal.paths.OptimalPaths;
import dev.fewest.engines.internal.space.BestFirst;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Priority;
import dev.fewest.engines.internal.space.Proofs;
import dev.fewest.engines.internal.space.SearchTree;
import dev.fewest.engines.internal.store.Ledger;
import java.util.Optional;

/**
 * {@code astar}: A* (Hart, Nilsson and Raphael, 1968), for any problem; without a heuristic it is Dijkstra's algorithm.
 *
 * <p>It stops when a goal is taken from the open list. A state that is reached more cheaply is reopened, which an
 * inconsistent heuristic needs and a consistent one never causes. Ties go to the higher cost. Memory grows with every
 * state generated.
 */
@AutoService(SearchEngine.class)
public final class AStarEngine implements SearchEngine {
    /** Creates the engine. */
    public AStarEngine() {}

    @Override
    public String name() {
        return "astar";
    }

    @Override
    public String description() {
        return "A*, for any puzzle; without a heuristic it is Dijkstra's algorithm.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return Guidance.among(problem.heuristics(), context.tables())
                .escalate((heuristic, allowance) -> attempt(problem, heuristic, allowance, context));
    }

    @Override
    public Optional<SolutionFinder> solutionFinder() {
        return Optional.of(OptimalPaths::find);
    }

    private static Optional<Outcome> attempt(
            Problem problem, Heuristic heuristic, long allowance, SearchContext context) {
        Estimator estimator = heuristic.toGoal(context.tables());
        Codec codec = context.codec();
        GoalTest goals = new GoalTest(problem, codec);
        try (Ledger ledger = new Ledger(context)) {
            SearchTree tree = SearchTree.fromStart(problem, codec, ledger);
            BestFirst search = BestFirst.alone(tree, ledger, context.meter(), Priority.costPlus(estimator, codec));
            while (search.hasOpen()) {
                if (search.expanded() >= allowance) {
                    return Optional.empty();
                }
                context.lowerBound(search.lowestPriority());
                Optional<long[]> goal = search.expandBest(goals);
                if (goal.isPresent()) {
                    return Optional.of(Outcome.solvedAlong(tree.path(goal.get(), 0)));
                }
            }
            return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
        }
    }
}
