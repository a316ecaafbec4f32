package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import java.util.Optional;

/** {@code auto}: finds a solution early and then proves the cheapest, by the attempts of {@link AutoSchedule}. */
@AutoService(SearchEngine.class)
public final class AutoEngine extends StockEngine {
    /** Creates the engine. */
    public AutoEngine() {
        super(
                "auto",
                Promise.OPTIMAL,
                "Finds a solution early and proves the cheapest, with the engines and heuristics that suit the puzzle.");
    }

    @Override
    public boolean picksAmongOthers() {
        return true;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return context.run(new AutoSchedule(problem, context));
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
