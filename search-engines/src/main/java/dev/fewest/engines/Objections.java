package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import java.util.Optional;

/** The abilities that several engines need, and the words for their absence. */
final class Objections {
    private Objections() {}

    static Optional<String> unlessUnitCosts(SearchEngine engine, Problem problem) {
        return problem.rules().unitCosts()
                ? Optional.empty()
                : Optional.of(engine.name() + " needs every move to cost 1; use --engine astar");
    }

    static Optional<String> unlessSearchableBackwards(SearchEngine engine, Problem problem) {
        if (problem.predecessors().isEmpty()) {
            return Optional.of(engine.name() + " needs predecessors, which this puzzle lacks; use --engine astar");
        }
        if (problem.goals().isEmpty()) {
            return Optional.of(engine.name() + " needs goals that can be listed, not a test; use --engine astar");
        }
        return Optional.empty();
    }
}
