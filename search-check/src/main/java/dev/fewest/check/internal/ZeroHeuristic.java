package dev.fewest.check.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** Estimates nothing, in both directions, so that an engine which needs a heuristic takes the problem. */
public final class ZeroHeuristic implements Heuristic {
    @Override
    public String name() {
        return "zero";
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return state -> 0;
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return Optional.of(state -> 0);
    }
}
