package dev.fewest.spark;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.spark.internal.task.Settlement.Contents;
import java.util.List;
import java.util.Optional;

/** Counts the states at each distance. It outlives an attempt, so that no layer is reported twice. */
final class Census {
    private final Problem problem;
    private final Scope scope;
    private final SearchContext context;
    private final Explorer.Layers layers;
    private int reported;

    Census(Problem problem, Scope scope, SearchContext context, Explorer.Layers layers) {
        this.problem = problem;
        this.scope = scope;
        this.context = context;
        this.layers = layers;
    }

    /** Reports the layers that have not been reported yet, and gives how many there are in all. */
    int take(LayerStore store) {
        try (LayerSweep sweep = scope.isFromGoal() ? fromGoals(store) : fromStart(store, Contents.STATES)) {
            while (!sweep.frontier().isEmpty()) {
                if (sweep.depth() == reported) {
                    layers.add(
                            sweep.frontier().states(), sweep.frontier().tally().samples());
                    reported++;
                }
                if (sweep.depth() == scope.maxDepth()) {
                    break;
                }
                context.progress("depth " + (sweep.depth() + 1), -1);
                sweep.advance();
            }
        }
        return reported;
    }

    private LayerSweep fromStart(LayerStore store, Contents contents) {
        return sweep(store, store.of(List.of(problem.start()), contents), false, contents);
    }

    private LayerSweep fromGoals(LayerStore store) {
        Optional<List<int[]>> listed = problem.goals();
        if (listed.isPresent() && problem.predecessors().isPresent()) {
            return sweep(store, store.of(listed.get(), Contents.STATES), true, Contents.STATES);
        }
        try (LayerSweep reachable = fromStart(store, Contents.STATES_TO_TEST_FOR_A_GOAL)) {
            Layer goals = goalsOf(store, reachable);
            if (problem.isReversible() || goals.isEmpty()) {
                return sweep(store, goals, false, Contents.STATES);
            }
            Layer arrivals = store.arrivals(reachable.trail());
            return new LayerSweep(
                    store, goals, false, 0, (frontier, known) -> store.origins(frontier, arrivals, known));
        }
    }

    /** Runs the sweep to its end. */
    private Layer goalsOf(LayerStore store, LayerSweep reachable) {
        Layer goals = store.of(List.of(), Contents.STATES);
        for (; !reachable.frontier().isEmpty(); reachable.advance()) {
            context.progress("finding the goals, depth " + reachable.depth(), -1);
            if (reachable.frontier().tally().goal() != null) {
                Layer fewer = goals;
                goals = store.goalsAmong(List.of(fewer, reachable.frontier()));
                store.drop(fewer);
            }
        }
        return goals;
    }

    private LayerSweep sweep(LayerStore store, Layer first, boolean backwards, Contents contents) {
        return new LayerSweep(
                store,
                first,
                problem.isReversible(),
                0,
                (frontier, known) -> store.neighbours(frontier, backwards, known, contents));
    }
}
