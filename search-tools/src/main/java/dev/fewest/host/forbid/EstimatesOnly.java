package dev.fewest.host.forbid;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** A heuristic without its kernel, which would make any move. Fewer moves leave it admissible and as consistent. */
record EstimatesOnly(Heuristic heuristic) implements Heuristic {
    @Override
    public String name() {
        return heuristic.name();
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return heuristic.toGoal(tables);
    }

    @Override
    public boolean isConsistent() {
        return heuristic.isConsistent();
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return heuristic.fromStart(start);
    }

    @Override
    public long setupWork() {
        return heuristic.setupWork();
    }

    @Override
    public boolean isReady(Tables tables) {
        return heuristic.isReady(tables);
    }
}
