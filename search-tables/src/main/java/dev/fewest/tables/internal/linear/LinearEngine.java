package dev.fewest.tables.internal.linear;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.Optional;

/**
 * {@code linear}: where moves only add to slots, their order does not matter, and the solutions are those of linear
 * equations. Elimination finds one, and the others differ from it by combinations that change nothing.
 */
@AutoService(SearchEngine.class)
public final class LinearEngine implements SearchEngine {
    @Override
    public String name() {
        return "linear";
    }

    @Override
    public String description() {
        return "Linear algebra, for declared moves that only add to slots, as in Lights Out.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Equations.fit(problem)
                ? Optional.empty()
                : Optional.of("it needs one declared goal, and moves that only add to slots: use astar");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return new Equations(problem, context).solve(problem.start());
    }
}
