package dev.fewest.api;

import dev.fewest.api.table.Tables;

/** A heuristic that is one shared function. */
record SimpleHeuristic(String name, Estimator estimator, boolean isConsistent) implements Heuristic {
    @Override
    public Estimator toGoal(Tables tables) {
        return estimator;
    }
}
