package dev.fewest.check.internal.engine;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.graph.Lanes;

/** A problem with its true distance, which is {@link StateGraph#NO_PATH} if there is no solution, and its size. */
record KnownProblem(Problem problem, long distance, long states) {
    static final int MOST_STATES = 400_000;

    static KnownProblem of(Problem problem) {
        return Lanes.of(problem)
                .map(lanes -> new KnownProblem(problem, lanes.distance(), lanes.states()))
                .orElseGet(() -> {
                    StateGraph graph = list(problem);
                    return new KnownProblem(problem, graph.toGoal(0), graph.size());
                });
    }

    static StateGraph list(Problem problem) {
        StateGraph graph = StateGraph.connected(Derivation.of(problem), MOST_STATES);
        if (!graph.isWhole()) {
            throw new InputException("an engine is checked on instances of at most " + MOST_STATES + " states, and "
                    + problem.source() + " has more: use a cross-check");
        }
        return graph;
    }
}
