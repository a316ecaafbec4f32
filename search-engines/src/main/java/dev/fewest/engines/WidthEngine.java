package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.finding.Novelty;
import dev.fewest.engines.internal.finding.TableTrials;
import dev.fewest.engines.internal.finding.WidthSearch;
import dev.fewest.engines.internal.space.Disorder;

/**
 * {@code width}: best-first width search (Lipovetzky and Geffner, 2017), which finds some solution for any rules.
 *
 * <p>It takes first the states that are {@linkplain Novelty new} among those that seem as near to a goal, and of those the
 * nearest. Nearness is the puzzle's estimate, or else a {@linkplain Disorder guess}. No state is left out, so it also proves a
 * problem unsolvable. Memory grows with every state generated.
 */
@AutoService(SearchEngine.class)
public final class WidthEngine extends StockEngine {
    /** Creates the engine. */
    public WidthEngine() {
        super(
                "width",
                Promise.ANY_SOLUTION,
                "Best-first width search: finds some solution for any rules, with no need of a heuristic.");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        WidthSearch search = new WidthSearch(problem, context);
        if (context.hasOwnHeuristic()) {
            return search.fromStart(
                    context.stopgap().orElseGet(context::heuristic).toGoal(context.tables()));
        }
        Disorder disorder = new Disorder(problem);
        TableTrials trials = new TableTrials(problem, disorder.of(problem.start()), context);
        return search.fromStart(disorder::of, expanded -> trials.tryLatest());
    }
}
