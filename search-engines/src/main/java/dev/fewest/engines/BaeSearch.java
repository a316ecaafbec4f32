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
import dev.fewest.engines.internal.space.Estimates;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongPredicate;

/** One run of {@link BaeEngine}. */
final class BaeSearch {
    private final SearchContext context;
    private final Estimator toGoal;
    private final Estimator fromStart;
    private final Meeting meeting;

    BaeSearch(Problem problem, Heuristic heuristic, SearchContext context, Ledger ledger) {
        this.context = context;
        toGoal = heuristic.toGoal(context.tables());
        fromStart = heuristic.fromStart(problem.start()).orElse(state -> 0);
        meeting = new Meeting(problem, heuristic, context, ledger);
    }

    Optional<Outcome> run(LongPredicate restart) {
        BestFirst forward = side(meeting.forward(), toGoal, fromStart);
        BestFirst backward = side(meeting.backward(), fromStart, toGoal);
        boolean bothOpen = forward.next() && backward.next();
        while (bothOpen) {
            long sum = Math.addExact(forward.priority(), backward.priority());
            long bound = sum / 2 + sum % 2;
            if (meeting.cost() <= bound) {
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
        return Optional.of(meeting.outcome());
    }

    private BestFirst side(SearchTree own, Estimator ahead, Estimator behind) {
        Codec codec = own.space().codec();
        int[] state = own.space().problem().start();
        Priority withError = (codes, at, cost) -> {
            meeting.note(own, codes, at, cost);
            codec.decode(codes, at, state);
            long estimate = Estimates.of(ahead, state);
            if (estimate == Estimator.DEAD_END || estimate >= meeting.cost() - cost) {
                return Priority.NEVER;
            }
            long error = cost - Estimates.of(behind, state);
            if (error < 0) {
                throw new IllegalStateException("the heuristic overestimates at " + Arrays.toString(state));
            }
            return Math.addExact(cost + estimate, error);
        };
        return BestFirst.facingAnother(own, withError, context.meter());
    }
}
