package dev.fewest.engines.internal.space;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import java.util.Optional;
import java.util.function.LongPredicate;

/** Runs a search that stores its states, and starts it again whenever its work has paid for a stronger heuristic. */
public final class Restarts {
    /** A state costs this many times as much to store as to generate. */
    public static final int WORK_PER_STORED = 5;

    private static final long FIRST_REPORT = 32;

    private final SearchContext context;
    private final long workPerExpansion;
    private Heuristic heuristic;
    private long nextReport;

    private Restarts(Problem problem, SearchContext context) {
        this.context = context;
        heuristic = context.heuristicFor(0);
        workPerExpansion = WORK_PER_STORED
                * (1L + new Moves(problem.rules()).from(problem.start()).size());
    }

    /** Makes attempts until one ends. */
    public static <T> T run(Problem problem, SearchContext context, Attempt<T> attempt) {
        Restarts restarts = new Restarts(problem, context);
        while (true) {
            restarts.nextReport = FIRST_REPORT;
            Optional<T> result = attempt.run(restarts.heuristic, restarts::isOutdated);
            if (result.isPresent()) {
                return result.get();
            }
        }
    }

    /** Each time that the search has doubled, it reports as much work again. */
    private boolean isOutdated(long expanded) {
        if (expanded < nextReport) {
            return false;
        }
        nextReport = 2 * expanded;
        Heuristic before = heuristic;
        heuristic = context.heuristicFor(expanded * workPerExpansion);
        return heuristic != before;
    }

    /** A search that gives up, returning nothing, when {@code restart} passes its count of expansions. */
    @FunctionalInterface
    public interface Attempt<T> {
        Optional<T> run(Heuristic heuristic, LongPredicate restart);
    }
}
