package dev.fewest.engines.internal.finding;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Short width searches by the tables that a prover builds in the meantime. One is made for each table that is quick to ask
 * and puts the start much farther from a goal than the last did. On sliding tiles they find at once what a guess cannot.
 */
public final class TableTrials {
    private static final long MOST_EXPANDED = 400_000;

    private final Problem problem;
    private final SearchContext context;
    private @Nullable Heuristic weighed;
    private double estimateToBeat;

    /** The first table must beat this guess for the start. */
    public TableTrials(Problem problem, long guess, SearchContext context) {
        this.problem = problem;
        this.context = context;
        estimateToBeat = (double) guess;
    }

    /** A solution, if the latest table is worth a trial and leads to one. */
    public Optional<Outcome> tryLatest() {
        Heuristic latest = context.heuristicFor(0);
        if (latest == weighed || latest.workPerEstimate() > 0) {
            return Optional.empty();
        }
        weighed = latest;
        Estimator table = latest.toGoal(context.tables());
        double ofStart = (double) table.estimate(problem.start());
        if (ofStart <= estimateToBeat) {
            return Optional.empty();
        }
        estimateToBeat = 2 * ofStart;
        Optional<Outcome> enough = Optional.of(Outcome.stopped("the trial is over", 0));
        return Optional.of(new WidthSearch(problem, context)
                        .fromStart(table, expanded -> expanded < MOST_EXPANDED ? Optional.empty() : enough))
                .filter(outcome -> outcome.kind() == Outcome.Kind.SOLVED);
    }
}
