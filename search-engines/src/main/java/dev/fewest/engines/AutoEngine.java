package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import java.util.Optional;

/** {@code auto}: picks an optimal engine from what a problem can do. */
@AutoService(SearchEngine.class)
public final class AutoEngine implements SearchEngine {
    private final SearchEngine bfs = new BreadthFirstEngine();
    private final SearchEngine bibfs = new BidirectionalEngine();
    private final SearchEngine astar = new AStarEngine();
    private final SearchEngine idastar = new IdaStarEngine();

    /** Creates the engine. */
    public AutoEngine() {}

    @Override
    public String name() {
        return "auto";
    }

    @Override
    public String description() {
        return "Picks bfs, bibfs, astar or idastar from what the puzzle can do.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public SearchEngine choose(Problem problem) {
        boolean unitCosts = problem.rules().unitCosts();
        if (problem.heuristics().isEmpty() && unitCosts) {
            return bibfs.objection(problem).isEmpty() ? bibfs : bfs;
        }
        // IDA* pays only where it is sure to end and can tell redundant sequences without a table.
        boolean deepen = unitCosts
                && problem.moveClasses().isPresent()
                && problem.solvability(problem.start()).isSolvable();
        return deepen ? idastar : astar;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return choose(problem).search(problem, context);
    }

    @Override
    public Optional<Explorer> explorer() {
        return bfs.explorer();
    }

    @Override
    public Optional<SolutionFinder> solutionFinder() {
        return astar.solutionFinder();
    }
}
