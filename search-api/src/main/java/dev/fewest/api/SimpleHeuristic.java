package dev.fewest.api;

import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A heuristic that is one shared function, and perhaps another for the way back. */
record SimpleHeuristic(
        String name, Estimator estimator, @Nullable Function<int[], Estimator> backwards, boolean isConsistent)
        implements Heuristic {
    @Override
    public Estimator toGoal(Tables tables) {
        return estimator;
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return backwards == null ? Optional.empty() : Optional.of(backwards.apply(start.clone()));
    }
}
