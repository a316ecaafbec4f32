package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.space.SearchTree;
import dev.fewest.engines.internal.space.Wave;
import dev.fewest.engines.internal.store.Ledger;
import java.util.Optional;

/**
 * {@code bibfs}: breadth-first search from both ends, for unit costs, listable goals and predecessors.
 *
 * <p>It grows the smaller frontier by one whole layer at a time. While the sides are whole to depths a and b and have
 * not met, no solution is shorter than a + b + 1, so the first contact in the next layer is optimal. That does not hold
 * if sides are swapped in the middle of a layer.
 */
@AutoService(SearchEngine.class)
public final class BidirectionalEngine implements SearchEngine {
    /** Creates the engine. */
    public BidirectionalEngine() {}

    @Override
    public String name() {
        return "bibfs";
    }

    @Override
    public String description() {
        return "Breadth-first search from the start and the goals at once.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Objections.unlessUnitCosts(this, problem).or(() -> Objections.unlessSearchableBackwards(this, problem));
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        Codec codec = context.codec();
        Ledger ledger = new Ledger(context);
        Wave forward = new Wave(SearchTree.fromStart(problem, codec, ledger), codec, ledger);
        Wave backward = new Wave(SearchTree.fromGoals(problem, codec, ledger), codec, ledger);
        Meter meter = context.meter();
        while (true) {
            boolean forwards = forward.layerSize() <= backward.layerSize();
            Wave growing = forwards ? forward : backward;
            SearchTree other = (forwards ? backward : forward).tree();
            if (growing.layerSize() == 0) {
                return Outcome.unsolvable(growing.tree().exhausted());
            }
            context.lowerBound(forward.depth() + backward.depth() + 1);
            Optional<long[]> contact =
                    growing.advance(meter, (codes, at) -> other.cost(codes, at) != SearchTree.UNREACHED);
            if (contact.isPresent()) {
                return Outcome.solvedAlong(forward.tree().pathThrough(contact.get(), 0, backward.tree()));
            }
        }
    }
}
