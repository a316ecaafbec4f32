package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.engines.internal.space.Estimates;
import dev.fewest.engines.internal.space.Restarts;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * {@code bae}: BAE* (Sadhukhan, 2013), a bidirectional A*, for listable goals, predecessors and a consistent heuristic.
 *
 * <p>Each side orders states by 2g + h - h', where h estimates the way ahead and h' the way back: that is f, plus the
 * error that h' is known to make there. Consistency makes half the sum of the two sides' lowest priorities a lower
 * bound, and the search stops when its best path meets that. It builds no table towards the start: a heuristic with no
 * estimate from the start is given zero.
 */
@AutoService(SearchEngine.class)
public final class BaeEngine implements SearchEngine {
    @Override
    public String name() {
        return "bae";
    }

    @Override
    public String description() {
        return "BAE*, an A* from both ends, for consistent heuristics.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        // Unless the user names another, the host chooses only among those that are accepted.
        for (Heuristic named : problem.heuristics()) {
            if (!named.isConsistent()) {
                return Optional.of("bae needs a consistent heuristic, and " + named.name()
                        + " is not; choose another --heuristic (none will do) or --engine astar");
            }
        }
        return Objections.unlessSearchableBackwards(this, problem);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return Restarts.run(problem, context, (heuristic, restart) -> {
            try (Ledger ledger = new Ledger(context)) {
                return attempt(problem, heuristic, restart, context, ledger);
            }
        });
    }

    @Override
    public boolean accepts(Heuristic heuristic) {
        return heuristic.isConsistent();
    }

    private static Optional<Outcome> attempt(
            Problem problem, Heuristic heuristic, LongPredicate restart, SearchContext context, Ledger ledger) {
        Estimator toGoal = heuristic.toGoal(context.tables());
        Estimator fromStart = heuristic.fromStart(problem.start()).orElse(state -> 0);
        Meeting meeting = new Meeting(problem, heuristic, context, ledger);
        BestFirst forward = side(meeting, meeting.forward(), toGoal, fromStart, context);
        BestFirst backward = side(meeting, meeting.backward(), fromStart, toGoal, context);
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

    private static BestFirst side(
            Meeting meeting, SearchTree own, Estimator ahead, Estimator behind, SearchContext context) {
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
