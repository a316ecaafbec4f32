package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.SearchTree;
import dev.fewest.engines.internal.space.Wave;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.survey.Survey;
import java.util.Optional;

/**
 * {@code bfs}: breadth-first search, for unit costs. It stops when it generates a goal, since every state of the layers
 * before has been tested. Time and memory grow with the number of states nearer than the goal.
 */
@AutoService(SearchEngine.class)
public final class BreadthFirstEngine implements SearchEngine, Explorer {
    /** Creates the engine. */
    public BreadthFirstEngine() {}

    @Override
    public String name() {
        return "bfs";
    }

    @Override
    public String description() {
        return "Breadth-first search, for moves that all cost 1; it also explores whole spaces.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return Objections.unlessUnitCosts(this, problem);
    }

    @Override
    public Optional<String> objection(Problem problem, Scope scope) {
        return Survey.objection(problem, scope);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        Optional<Codec> dense = context.denseCodec();
        if (dense.isPresent() && DenseBreadthFirst.fits(dense.get(), context)) {
            return new DenseBreadthFirst(problem, dense.get(), context).search();
        }
        Codec codec = context.codec();
        Ledger ledger = new Ledger(context);
        Wave wave = new Wave(SearchTree.fromStart(problem, codec, ledger), codec, ledger);
        GoalTest goals = new GoalTest(problem, codec);
        Meter meter = context.meter();
        while (wave.layerSize() > 0) {
            context.lowerBound(wave.depth() + 1);
            Optional<long[]> goal = wave.advance(meter, goals);
            if (goal.isPresent()) {
                return Outcome.solvedAlong(wave.tree().path(goal.get(), 0));
            }
        }
        return Outcome.unsolvable(wave.tree().exhausted());
    }

    @Override
    public Optional<Explorer> explorer() {
        return Optional.of(this);
    }

    @Override
    public void explore(Problem problem, Scope scope, SearchContext context, Layers layers) {
        new Survey(problem, scope, context).run(layers);
    }
}
