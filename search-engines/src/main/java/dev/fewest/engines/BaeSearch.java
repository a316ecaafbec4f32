package dev.fewest.engines;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.BestFirst;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Priority;
import dev.fewest.engines.internal.space.Proofs;
import dev.fewest.engines.internal.space.SearchTree;
import dev.fewest.engines.internal.store.Ledger;
import java.util.Arrays;
import java.util.Optional;

/** One run of {@link BaeEngine}. */
final class BaeSearch {
    private final SearchContext context;
    private final Ledger ledger;
    private final Estimator toGoal;
    private final Estimator fromStart;
    private final SearchTree forwardTree;
    private final SearchTree backwardTree;
    private final long[] meeting;
    private long best = SearchTree.UNREACHED;

    BaeSearch(Problem problem, Heuristic heuristic, SearchContext context, Ledger ledger) {
        this.context = context;
        this.ledger = ledger;
        Codec codec = context.codec();
        toGoal = heuristic.toGoal(context.tables());
        fromStart = heuristic.fromStart(problem.start()).orElse(state -> 0);
        forwardTree = SearchTree.fromStart(problem, codec, ledger);
        backwardTree = SearchTree.fromGoals(problem, codec, ledger);
        meeting = new long[codec.words()];
    }

    Optional<Outcome> run(long allowance) {
        BestFirst forward = side(forwardTree, backwardTree, toGoal, fromStart);
        BestFirst backward = side(backwardTree, forwardTree, fromStart, toGoal);
        while (forward.hasOpen() && backward.hasOpen()) {
            long sum = Math.addExact(forward.lowestPriority(), backward.lowestPriority());
            long bound = sum / 2 + sum % 2;
            if (best <= bound) {
                break;
            }
            if (forward.expanded() + backward.expanded() >= allowance) {
                return Optional.empty();
            }
            context.lowerBound(bound);
            BestFirst smaller = forward.openSize() <= backward.openSize() ? forward : backward;
            smaller.expandBest((codes, at) -> false);
        }
        return Optional.of(
                best == SearchTree.UNREACHED
                        ? Outcome.unsolvable(Proofs.EVERY_PATH_FAILS)
                        : Outcome.solvedAlong(forwardTree.pathThrough(meeting, 0, backwardTree)));
    }

    private BestFirst side(SearchTree own, SearchTree other, Estimator ahead, Estimator behind) {
        return BestFirst.facingAnother(own, ledger, context.meter(), (codes, at, state, cost) -> {
            noteMeeting(codes, at, cost, other.cost(codes, at));
            long estimate = Guidance.estimate(ahead, state);
            if (estimate == Estimator.DEAD_END || estimate >= best - cost) {
                return Priority.NEVER;
            }
            long error = cost - Guidance.estimate(behind, state);
            if (error < 0) {
                throw new IllegalStateException("the heuristic overestimates at " + Arrays.toString(state));
            }
            return Math.addExact(cost + estimate, error);
        });
    }

    private void noteMeeting(long[] codes, int at, long cost, long otherCost) {
        if (otherCost < best - cost) {
            best = cost + otherCost;
            System.arraycopy(codes, at, meeting, 0, meeting.length);
        }
    }
}
