package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.Ledger;
import dev.fewest.engines.internal.space.Restarts;
import java.util.Optional;

/**
 * {@code bae}: BAE* (Sadhukhan, 2013), a bidirectional A*, for listable goals, predecessors and a consistent heuristic.
 *
 * <p>Each side orders states by 2g + h - h', where h estimates the way ahead and h' the way back: that is f, plus the
 * error that h' is known to make there. Consistency makes half the sum of the two sides' lowest priorities a lower
 * bound, and the search stops when its best path meets that. It builds no table towards the start: a heuristic with no
 * estimate from the start is given zero.
 */
@AutoService(SearchEngine.class)
public final class BaeEngine implements SearchEngine {
    /** Creates the engine. */
    public BaeEngine() {}

    @Override
    public String name() {
        return "bae";
    }

    @Override
    public String description() {
        return "BAE*, an A* from both ends, for consistent heuristics.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        // Unless the user names another, the host chooses only among those that are accepted.
        for (Heuristic named : problem.heuristics()) {
            if (!named.isConsistent()) {
                return Optional.of("bae needs a consistent heuristic, and " + named.name()
                        + " is not; choose another --heuristic (none will do) or --engine astar");
            }
        }
        return Objections.unlessSearchableBackwards(this, problem);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return Restarts.run(problem, context, (heuristic, restart) -> {
            try (Ledger ledger = new Ledger(context)) {
                return new BaeSearch(problem, heuristic, context, ledger).run(restart);
            }
        });
    }

    @Override
    public boolean accepts(Heuristic heuristic) {
        return heuristic.isConsistent();
    }
}
