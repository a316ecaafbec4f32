package dev.fewest.engines;

import com.google.auto.service.AutoService;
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
import dev.fewest.engines.internal.space.Restarts;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * {@code mm}: MM (Holte, Felner, Sharon and Sturtevant, 2016), a bidirectional search that meets in the middle.
 *
 * <p>Each side orders states by max(g + h, 2g + e), where e is 1 with unit costs and otherwise 0, so neither expands a
 * state past half of a cheapest solution. It stops when its best path costs no more than the lower of the two sides'
 * priorities. The heuristic need not be consistent, and one with no estimate from the start is given zero.
 */
@AutoService(SearchEngine.class)
public final class MeetInTheMiddleEngine implements SearchEngine {
    @Override
    public String name() {
        return "mm";
    }

    @Override
    public String description() {
        return "MM, an A* from both ends that meets in the middle.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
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

    private static Optional<Outcome> attempt(
            Problem problem, Heuristic heuristic, LongPredicate restart, SearchContext context, Ledger ledger) {
        Optional<Estimator> fromStart = heuristic.fromStart(problem.start());
        Meeting meeting = new Meeting(problem, heuristic, context, ledger);
        BestFirst forward = side(meeting, meeting.forward(), heuristic.toGoal(context.tables()), context);
        BestFirst backward = side(meeting, meeting.backward(), fromStart.orElse(state -> 0), context);
        boolean bothOpen = forward.next() && backward.next();
        while (bothOpen) {
            BestFirst lower = forward.priority() <= backward.priority() ? forward : backward;
            if (meeting.cost() <= lower.priority()) {
                break;
            }
            if (restart.test(forward.expanded() + backward.expanded())) {
                return Optional.empty();
            }
            context.lowerBound(lower.priority());
            lower.expand();
            bothOpen = lower.next();
        }
        return Optional.of(meeting.outcome());
    }

    private static BestFirst side(Meeting meeting, SearchTree tree, Estimator ahead, SearchContext context) {
        long cheapestMove = tree.space().problem().rules().unitCosts() ? 1 : 0;
        Priority halfway = Priority.of(
                tree.space(), ahead, (cost, estimate) -> Math.addExact(cost, Math.max(estimate, cost + cheapestMove)));
        Priority noting = (codes, at, cost) -> {
            meeting.note(tree, codes, at, cost);
            return halfway.rank(codes, at, cost);
        };
        return BestFirst.facingAnother(tree, noting, context.meter());
    }
}
