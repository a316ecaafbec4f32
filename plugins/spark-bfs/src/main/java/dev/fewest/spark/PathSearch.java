package dev.fewest.spark;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.spark.internal.task.Settlement.Contents;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Sweeps from the start until a layer holds a goal, then traces the path back through the stored layers.
 *
 * <p>Where moves are reversible, only a short trail of the first layers is stored. A sweep back from the goal then
 * meets the trail's end in a state of a shortest path, and the rest of the path is found from there in the same way.
 */
final class PathSearch {
    private final LayerStore store;
    private final Problem problem;
    private final SearchContext context;
    private final long statesInTrail;
    private final List<int[]> path = new ArrayList<>();

    PathSearch(LayerStore store, Problem problem, SearchContext context, long statesInTrail) {
        this.store = store;
        this.problem = problem;
        this.context = context;
        this.statesInTrail = statesInTrail;
    }

    Outcome run() {
        path.add(problem.start());
        int[] goal;
        int distance;
        try (LayerSweep sweep = sweep(problem.start(), statesInTrail, Contents.STATES_TO_TEST_FOR_A_GOAL)) {
            while (sweep.frontier().tally().goal() == null) {
                if (sweep.frontier().isEmpty()) {
                    return Outcome.unsolvable(
                            "no goal is among the states that the start can reach (" + sweep.states() + ")");
                }
                context.lowerBound(sweep.depth() + 1L);
                context.progress("depth " + (sweep.depth() + 1), -1);
                sweep.advance();
            }
            goal = Objects.requireNonNull(sweep.frontier().tally().goal());
            distance = sweep.depth();
            context.progress("tracing the path", -1);
            extendPath(sweep.trail(), goal, distance);
        }
        while (path.size() <= distance) {
            int remaining = distance + 1 - path.size();
            try (LayerSweep sweep = sweep(path.get(path.size() - 1), statesInTrail, Contents.STATES)) {
                while (sweep.depth() + 1 < remaining && sweep.trailReachesFrontier()) {
                    sweep.advance();
                }
                extendPath(sweep.trail(), goal, remaining);
            }
        }
        return Outcome.solvedAlong(path);
    }

    /** Extends the path as far as the trail, which begins at the path's end, goes towards the goal. */
    private void extendPath(List<Layer> trail, int[] goal, int remaining) {
        int steps = remaining <= trail.size() ? remaining : trail.size() - 1;
        int[] state = steps == remaining ? goal : meeting(trail.get(steps), goal, remaining - steps);
        int end = path.size();
        for (int depth = steps; depth > 0; depth--) {
            path.add(end, state);
            if (depth > 1) {
                state = store.parent(trail.get(depth - 1), state);
            }
        }
    }

    private int[] meeting(Layer layer, int[] goal, int distance) {
        try (LayerSweep back = sweep(goal, 0, Contents.STATES)) {
            while (back.depth() < distance) {
                back.advance();
            }
            return store.common(layer, back.frontier());
        }
    }

    private LayerSweep sweep(int[] from, long kept, Contents contents) {
        return new LayerSweep(
                store,
                store.of(List.of(from), contents),
                problem.isReversible(),
                kept,
                (frontier, known) -> store.neighbours(frontier, false, known, contents));
    }
}
