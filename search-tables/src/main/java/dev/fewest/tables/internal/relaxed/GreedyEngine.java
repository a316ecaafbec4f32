package dev.fewest.tables.internal.relaxed;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.tables.internal.task.Task;
import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * {@code greedy}: greedy search on relaxed plans for a first solution, then a few restarts that weigh the cost so far ever
 * more, each for a cheaper one (Richter, Thayer and Ruml, 2010). A restart that takes long is given up.
 */
@AutoService(SearchEngine.class)
public final class GreedyEngine implements SearchEngine {
    private static final double[] WEIGHTS = {5, 3, 2, 1.5, 1, 1};
    /** How many steps of the relaxation a restart may visit: about a tenth of a second. */
    private static final long STEPS_OF_RESTART = 8_000_000;

    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public String description() {
        return "Greedy search on relaxed plans, for declared rules: a solution at once, not always the cheapest.";
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Task.objection(problem);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Task task = Task.of(problem, context.tables());
        Relaxation graph = new Relaxation(task);
        Outcome best;
        try (LazySearch first = new LazySearch(problem, new RelaxedPlan(graph, true), (cost, plan) -> plan, context)) {
            Optional<Outcome> found = first.below(Long.MAX_VALUE, Long.MAX_VALUE);
            if (found.isEmpty()) {
                return Outcome.unsolvable("every path from the start ends before a goal");
            }
            best = found.get();
        }
        context.offer(best);
        RelaxedPlan costed = new RelaxedPlan(graph, false);
        for (double weight : WEIGHTS) {
            LongBinaryOperator priority = (cost, plan) -> (long) (2 * (cost + weight * plan * task.unit()));
            long bound = context.upperBound();
            try (LazySearch restart = new LazySearch(problem, costed, priority, context)) {
                Optional<Outcome> found = restart.below(bound, STEPS_OF_RESTART / (graph.costs.length + 100));
                if (found.isPresent()) {
                    best = found.get();
                    context.offer(best);
                } else if (restart.isExhausted()) {
                    context.lowerBound(bound);
                    break;
                }
            }
        }
        return best;
    }
}
