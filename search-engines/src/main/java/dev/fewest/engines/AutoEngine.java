package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import java.util.Optional;

/** {@code auto}: picks an optimal engine from what a problem can do, and changes course by what the search shows. */
@AutoService(SearchEngine.class)
public final class AutoEngine implements SearchEngine {
    /** Creates the engine. */
    public AutoEngine() {}

    @Override
    public String name() {
        return "auto";
    }

    @Override
    public String description() {
        return "Picks bfs, bibfs, astar or idastar, and the heuristics, by what the puzzle offers and the search shows.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public SearchEngine choose(Problem problem) {
        return Pilot.of(problem);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return choose(problem).search(problem, context);
    }

    @Override
    public Optional<Explorer> explorer() {
        return new BreadthFirstEngine().explorer();
    }

    @Override
    public Optional<SolutionFinder> solutionFinder() {
        return new AStarEngine().solutionFinder();
    }
}
