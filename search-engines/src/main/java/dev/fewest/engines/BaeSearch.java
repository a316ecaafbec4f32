package dev.fewest.engines;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Proofs;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongPredicate;

/** One run of {@link BaeEngine}. */
final class BaeSearch {
    private final SearchContext context;
    private final Estimator toGoal;
    private final Estimator fromStart;
    private final SearchTree forwardTree;
    private final SearchTree backwardTree;
    private final long[] meeting;
    private long best = SearchTree.UNREACHED;

    BaeSearch(Problem problem, Heuristic heuristic, SearchContext context, Ledger ledger) {
        this.context = context;
        StateSpace merged = StateSpace.of(problem, context.codec());
        StateSpace space = heuristic.name().equals("none") ? merged : merged.unmerged();
        toGoal = heuristic.toGoal(context.tables());
        fromStart = heuristic.fromStart(problem.start()).orElse(state -> 0);
        forwardTree = new SearchTree(space, ledger);
        backwardTree = new SearchTree(space.reversed(), ledger);
        meeting = new long[space.words()];
    }

    Optional<Outcome> run(LongPredicate restart) {
        BestFirst forward = side(forwardTree, backwardTree, toGoal, fromStart);
        BestFirst backward = side(backwardTree, forwardTree, fromStart, toGoal);
        boolean bothOpen = forward.next() && backward.next();
        while (bothOpen) {
            long sum = Math.addExact(forward.priority(), backward.priority());
            long bound = sum / 2 + sum % 2;
            if (best <= bound) {
                break;
            }
            if (restart.test(forward.expanded() + backward.expanded())) {
                return Optional.empty();
            }
            context.lowerBound(bound);
            BestFirst smaller = forward.openSize() <= backward.openSize() ? forward : backward;
            smaller.expand();
            bothOpen = smaller.next();
        }
        return Optional.of(
                best == SearchTree.UNREACHED
                        ? Outcome.unsolvable(Proofs.EVERY_PATH_FAILS)
                        : Outcome.solvedAlong(forwardTree.pathThrough(meeting, 0, backwardTree)));
    }

    private BestFirst side(SearchTree own, SearchTree other, Estimator ahead, Estimator behind) {
        Codec codec = own.space().codec();
        int[] state = own.space().problem().start();
        Priority withError = (codes, at, cost) -> {
            noteMeeting(codes, at, cost, other.cost(codes, at));
            codec.decode(codes, at, state);
            long estimate = Guidance.estimate(ahead, state);
            if (estimate == Estimator.DEAD_END || estimate >= best - cost) {
                return Priority.NEVER;
            }
            long error = cost - Guidance.estimate(behind, state);
            if (error < 0) {
                throw new IllegalStateException("the heuristic overestimates at " + Arrays.toString(state));
            }
            return Math.addExact(cost + estimate, error);
        };
        return BestFirst.facingAnother(own, withError, context.meter());
    }

    private void noteMeeting(long[] codes, int at, long cost, long otherCost) {
        if (otherCost < best - cost) {
            best = cost + otherCost;
            System.arraycopy(codes, at, meeting, 0, meeting.length);
        }
    }
}
