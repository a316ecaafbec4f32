package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A way to search the iterations of IDA*, for one run. */
public interface Deepening extends AutoCloseable {
    /** The next bound when nothing was cut off. */
    long NO_BOUND = Estimator.DEAD_END;

    /** The ways to try, in order. Each but the last may give up. */
    static List<Supplier<Deepening>> plan(
            Problem problem, IterationForecast forecast, Pruning pruning, SearchContext context) {
        List<Supplier<Deepening>> plan = new ArrayList<>();
        Optional<TreeDeepening> tree = TreeDeepening.of(problem, forecast, pruning, context);
        if (tree.isPresent()) {
            if (pruning == Pruning.LEARNT
                    && !problem.solvability(problem.start()).isSolvable()) {
                plan.add(() -> new TableDeepening(problem, forecast, pruning, context, /* stopsWhenFull= */ true));
            }
            plan.add(tree::get);
        }
        plan.add(() -> new TableDeepening(problem, forecast, pruning, context, /* stopsWhenFull= */ false));
        return plan;
    }

    /** At first the start's estimate; then the least cost plus estimate that the last iteration cut off. */
    long nextBound();

    /** Searches depth first the paths whose cost plus estimate is within the bound, and returns the first solution. */
    Optional<Outcome> searchWithin(long bound);

    /** Whether the last iteration was left unfinished, so that another way must take over. */
    boolean hasGivenUp();

    @Override
    default void close() {}
}
