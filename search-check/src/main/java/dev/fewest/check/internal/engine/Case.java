package dev.fewest.check.internal.engine;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.check.internal.space.StateGraphBuilder;
import java.util.function.Supplier;

/**
 * A problem whose truth is known.
 *
 * @param distance {@link StateGraph#NO_PATH} if there is no solution
 * @param graph gives all the states, which for lanes are listed only then
 */
record Case(Problem problem, long distance, long states, Supplier<StateGraph> graph) {
    static final int MOST_STATES = 400_000;

    static Case of(Problem problem) {
        return Lanes.of(problem)
                .map(lanes -> new Case(problem, lanes.distance(), lanes.states(), () -> list(problem)))
                .orElseGet(() -> {
                    StateGraph graph = list(problem);
                    return new Case(problem, graph.toGoal(0), graph.size(), () -> graph);
                });
    }

    private static StateGraph list(Problem problem) {
        StateGraph graph =
                StateGraphBuilder.trusting(problem, MOST_STATES).connected().space();
        if (!graph.isWhole()) {
            throw new InputException("an engine is checked on instances of at most " + MOST_STATES + " states, and "
                    + problem.source() + " has more: use a cross-check");
        }
        return graph;
    }
}
