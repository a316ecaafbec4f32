package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.breadth.DenseBreadthFirst;
import dev.fewest.engines.internal.breadth.Frontier;
import dev.fewest.engines.internal.breadth.ReachedSet;
import dev.fewest.engines.internal.sweep.LayerCounter;
import java.util.Optional;

/**
 * {@code bfs}: breadth-first search, for unit costs. It stops when it generates a goal, since every state of the layers
 * before has been tested. Time and memory grow with the number of states nearer than the goal.
 */
@AutoService(SearchEngine.class)
public final class BreadthFirstEngine extends StockEngine implements Explorer {
    /** Creates the engine. */
    public BreadthFirstEngine() {
        super(
                "bfs",
                Promise.OPTIMAL,
                "Breadth-first search, for moves that all cost 1; it also explores whole spaces.");
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Objections.unlessUnitCosts(this, problem);
    }

    @Override
    public Optional<String> objection(Problem problem, Scope scope) {
        return LayerCounter.objection(problem, scope);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        Optional<Codec> dense = context.denseCodec();
        if (dense.isPresent() && DenseBreadthFirst.fits(dense.get(), context)) {
            return new DenseBreadthFirst(StateSpace.of(problem, dense.get()), context).search();
        }
        StateSpace space = StateSpace.of(problem, context.codec());
        try (Ledger ledger = new Ledger(context)) {
            Frontier frontier = Frontier.searching(space, new ReachedSet(ledger, space.words()), context, ledger);
            while (frontier.layerSize() > 0) {
                context.lowerBound(frontier.depth() + 1);
                Optional<long[]> goal = frontier.advance(/* stopsAtGoal= */ true);
                if (goal.isPresent()) {
                    return Outcome.solvedAlong(frontier.path(goal.get()));
                }
            }
            return Outcome.unsolvable(frontier.exhausted());
        }
    }

    @Override
    public Optional<Explorer> explorer() {
        return Optional.of(this);
    }

    @Override
    public void explore(Problem problem, Scope scope, SearchContext context, Layers layers) {
        new LayerCounter(problem, scope, context).run(layers);
    }
}
