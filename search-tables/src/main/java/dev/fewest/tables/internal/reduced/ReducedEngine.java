package dev.fewest.tables.internal.reduced;

import com.google.auto.service.AutoService;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.tables.internal.reduced.ReducedSearch.Estimates;
import dev.fewest.tables.internal.task.Task;
import java.util.Optional;

/**
 * {@code reduced}: A* that takes symmetric states for one and tries independent moves in one order. Both are found in the
 * declared rules. They keep one cheapest solution and not all, so counting is left to another engine.
 */
@AutoService(SearchEngine.class)
public final class ReducedEngine implements SearchEngine {
    /** A state costs this many times as much to store as to generate. */
    private static final int WORK_PER_STORED = 5;

    /** The work for an estimate above which it is put off. */
    private static final int SLOW = 200;

    private static final long FIRST_REPORT = 50;
    /** A search is not stalled before it has generated several times this many states. */
    private static final long FIRST_RISE = 200;

    /** Once the search has grown by this factor without a rise in its bound, dives get as much work; before, less. */
    private static final double STALLED = 32;

    @Override
    public String name() {
        return "reduced";
    }

    @Override
    public String description() {
        return "A* for declared rules, less symmetric states and needless orders of independent moves.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Task.objection(problem);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        ReducedSpace space = new ReducedSpace(problem, context);
        Heuristic heuristic = context.heuristicFor(0);
        Estimates estimates = estimates(heuristic, state -> 0, context);
        Dives dives = new Dives(space, problem, context);
        try (ReducedSearch search = new ReducedSearch(space, estimates, 0, move -> move, context)) {
            long reported = 0;
            long risenAt = 0;
            while (search.bound() != Long.MAX_VALUE) {
                long bound = search.bound();
                context.lowerBound(bound);
                long nextReport = FIRST_REPORT + reported + reported / 64;
                Optional<Outcome> solved = search.advance(nextReport);
                long generated = search.generated();
                risenAt = search.bound() > bound ? generated : risenAt;
                if (solved.isEmpty() && generated >= nextReport) {
                    double share = Math.min(1, ((double) generated / (risenAt + FIRST_RISE) - 1) / STALLED);
                    solved = dives.within(bound, estimates, (long) (share * (double) (generated - reported)));
                }
                if (solved.isPresent()) {
                    return solved.get();
                }
                if (generated >= nextReport) {
                    Heuristic before = heuristic;
                    heuristic = context.heuristicFor(WORK_PER_STORED * (generated - reported));
                    reported = generated;
                    if (!heuristic.equals(before)) {
                        estimates = estimates(heuristic, estimates.quick(), context);
                        search.use(estimates);
                    }
                }
            }
        }
        return Outcome.unsolvable("every path from the start ends before a goal");
    }

    private static Estimates estimates(Heuristic heuristic, Estimator lastQuick, SearchContext context) {
        Estimator full = heuristic.toGoal(context.tables());
        return new Estimates(full, heuristic.workPerEstimate() > SLOW ? lastQuick : full);
    }
}
