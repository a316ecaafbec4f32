package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.util.ArrayList;
import java.util.List;

/** Says what would bring a proof that met a limit within reach. */
final class Advice {
    private Advice() {}

    static SearchStopped addTo(SearchStopped stop, Problem problem, SearchContext context) {
        if (stop.reason() == StopReason.CANCELLED || stop.reason() == StopReason.OTHER) {
            return stop;
        }
        List<String> remedies = new ArrayList<>();
        boolean isPlain = problem.declaredRules().isEmpty() && !context.hasOwnHeuristic();
        if (isPlain && problem.canonical().isEmpty()) {
            remedies.add(
                    "if some parts of a state are interchangeable or the board is symmetric, merging twins would help most,"
                            + " and fewest check puzzle " + problem.puzzle().name() + " suggests the line");
        }
        if (isPlain) {
            String ability = problem.predecessors().isEmpty()
                    ? "predecessors"
                    : problem.goals().isEmpty() ? "listed goals" : "declared rules";
            remedies.add("a heuristic or " + ability + " would help this puzzle");
        }
        remedies.add("the engine anytime spends its time on a shorter solution in place of a proof");
        return new SearchStopped(stop.reason(), stop.getMessage() + " (" + String.join("; ", remedies) + ")");
    }
}
