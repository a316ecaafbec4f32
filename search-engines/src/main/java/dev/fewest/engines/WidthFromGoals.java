package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.finding.Walks;
import dev.fewest.engines.internal.finding.WidthSearch;
import java.util.Optional;

/** A finder for puzzles with a walker, whose moves can often be taken back from the goal with fewer ways to go wrong. */
final class WidthFromGoals extends StockEngine {
    WidthFromGoals() {
        super("width from the goals", Promise.ANY_SOLUTION, "Best-first width search, backwards.");
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Objections.unlessSearchableBackwards(this, problem)
                .or(() -> Walks.of(problem).isEmpty() ? Optional.of("no slot is a walker") : Optional.empty());
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return new WidthSearch(problem, context).fromGoals();
    }
}
