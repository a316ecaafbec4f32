package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.finding.Novelty;
import dev.fewest.engines.internal.space.Disorder;
import dev.fewest.engines.internal.space.Estimates;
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
    /** Greater estimates count as this, which leaves the high bits of a priority to the novelty. */
    private static final long FARTHEST = (1L << 60) - 1;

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
        StateSpace space = StateSpace.of(problem, context.codec());
        Disorder disorder = new Disorder(problem);
        Estimator nearness = context.hasOwnHeuristic()
                ? context.stopgap().orElseGet(() -> context.heuristicFor(0)).toGoal(context.tables())
                : disorder::of;
        try (Ledger ledger = new Ledger(context)) {
            int[] state = problem.start();
            Novelty novelty = new Novelty(state.length, ledger);
            Priority order = (codes, at, cost) -> {
                space.codec().decode(codes, at, state);
                long estimate = Estimates.of(nearness, state);
                if (estimate == Estimator.DEAD_END) {
                    return Priority.NEVER;
                }
                boolean isGoal = problem.isGoal(state);
                return isGoal ? 0 : 1 + novelty.rate(state, estimate) * FARTHEST + Math.min(estimate, FARTHEST);
            };
            SearchTree tree = new SearchTree(space, ledger);
            BestFirst search = BestFirst.facingAnother(tree, order, context.meter());
            while (search.next()) {
                if (search.isGoal()) {
                    return Outcome.solvedAlong(search.path());
                }
                search.expand();
            }
            return Outcome.unsolvable(Proofs.EVERY_PATH_FAILS);
        }
    }
}
