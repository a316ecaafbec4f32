package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.breadth.Frontier;
import dev.fewest.engines.internal.breadth.ReachedSet;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * {@code bibfs}: breadth-first search from both ends, for unit costs, listable goals and predecessors.
 *
 * <p>It grows the smaller frontier by one whole layer at a time. While the sides are whole to depths a and b and have
 * not met, no solution is shorter than a + b + 1, so the first contact in the next layer is optimal. That does not hold
 * if sides are swapped in the middle of a layer.
 */
@AutoService(SearchEngine.class)
public final class BidirectionalEngine extends StockEngine {
    /** Creates the engine. */
    public BidirectionalEngine() {
        super("bibfs", Promise.OPTIMAL, "Breadth-first search from the start and the goals at once.");
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Objections.unlessUnitCosts(this, problem).or(() -> Objections.unlessSearchableBackwards(this, problem));
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return search(problem, context, stored -> false).orElseThrow();
    }

    /** Before each layer it asks whether to give up, with the number of states that it has stored. */
    Optional<Outcome> search(Problem problem, SearchContext context, LongPredicate givesUp) {
        if (problem.isGoal(problem.start())) {
            return Optional.of(Outcome.solved());
        }
        StateSpace space = StateSpace.of(problem, context.codec());
        try (Ledger ledger = new Ledger(context)) {
            ReachedSet reached = new ReachedSet(ledger, space.words());
            Frontier forward = Frontier.searching(space, reached, context, ledger);
            Frontier backward = Frontier.searching(space.reversed(), reached, context, ledger);
            while (true) {
                Frontier smaller = forward.layerSize() <= backward.layerSize() ? forward : backward;
                if (smaller.layerSize() == 0) {
                    return Optional.of(Outcome.unsolvable(smaller.exhausted()));
                }
                if (givesUp.test(forward.size() + backward.size())) {
                    return Optional.empty();
                }
                context.lowerBound(forward.depth() + backward.depth() + 1);
                Optional<long[]> contact = smaller.advance(/* stopsAtGoal= */ false);
                if (contact.isPresent()) {
                    return Optional.of(Outcome.solvedAlong(forward.pathThrough(contact.get(), backward)));
                }
            }
        }
    }
}
