package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.finding.Novelty;
import dev.fewest.engines.internal.finding.WidthSearch;
import dev.fewest.engines.internal.space.Disorder;
import dev.fewest.engines.internal.space.Proofs;

/**
 * {@code width}: best-first width search (Lipovetzky and Geffner, 2017), which finds some solution for any rules.
 *
 * <p>It takes first the states that are {@linkplain Novelty new} among those that seem as near to a goal, and of those the
 * nearest. Nearness is the puzzle's estimate, or else a {@linkplain Disorder guess}. No state is left out, so it also proves a
 * problem unsolvable. Memory grows with every state generated.
 */
@AutoService(SearchEngine.class)
public final class WidthEngine implements SearchEngine {

    @Override
    public String name() {
        return "width";
    }

    @Override
    public String description() {
        return "Best-first width search: finds some solution for any rules, with no need of a heuristic.";
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Disorder disorder = new Disorder(problem);
        Estimator nearness = context.hasOwnHeuristic()
                ? context.stopgap().orElseGet(() -> context.heuristicFor(0)).toGoal(context.tables())
                : disorder::of;
        return new WidthSearch(problem, context)
                .fromStart(nearness)
                .map(Outcome::solvedAlong)
                .orElseGet(() -> Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
    }
}
