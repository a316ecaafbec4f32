package dev.fewest.engines;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.engines.internal.space.Restarts;
import java.util.Optional;
import java.util.function.LongPredicate;

/** An optimal best-first search from both ends. It stops when its best path meets its lower bound, or a side runs out. */
abstract class TwoEndedEngine extends StockEngine {
    TwoEndedEngine(String name, String description) {
        super(name, Promise.OPTIMAL, description);
    }

    /** The order of one side, given estimates of the way ahead of it and behind. It notes each state in the meeting. */
    abstract Priority order(Meeting meeting, SearchTree side, Estimator ahead, Estimator behind);

    /** What the two sides' lowest priorities prove of any path that has not been found. */
    abstract long lowerBound(long forward, long backward);

    abstract BestFirst sideToExpand(BestFirst forward, BestFirst backward);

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

    private Optional<Outcome> attempt(
            Problem problem, Heuristic heuristic, LongPredicate restart, SearchContext context, Ledger ledger) {
        Estimator toGoal = heuristic.toGoal(context.tables());
        Estimator fromStart = heuristic.fromStart(problem.start()).orElse(state -> 0);
        Meeting meeting = new Meeting(problem, heuristic, context, ledger);
        Meter meter = context.meter();
        BestFirst forward =
                BestFirst.facingAnother(meeting.forward, order(meeting, meeting.forward, toGoal, fromStart), meter);
        BestFirst backward =
                BestFirst.facingAnother(meeting.backward, order(meeting, meeting.backward, fromStart, toGoal), meter);
        boolean bothOpen = forward.next() && backward.next();
        while (bothOpen) {
            long bound = lowerBound(forward.priority(), backward.priority());
            if (meeting.cost() <= bound) {
                break;
            }
            if (restart.test(forward.expanded() + backward.expanded())) {
                return Optional.empty();
            }
            context.lowerBound(bound);
            BestFirst side = sideToExpand(forward, backward);
            side.expand();
            bothOpen = side.next();
        }
        return Optional.of(meeting.outcome());
    }
}
