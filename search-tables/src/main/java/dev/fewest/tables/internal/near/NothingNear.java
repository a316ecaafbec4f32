package dev.fewest.tables.internal.near;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** The table before any table is built. */
public record NothingNear(int goals) implements GrowingTable {
    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public double workToGrow(Tables tables) {
        return NearGoal.WORK_PER_STORED * (NearGoal.FEWEST_STORED + goals);
    }

    @Override
    public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
        return NearGoal.first(problem, NearGoal.FEWEST_STORED + goals, work, tables, budget);
    }

    @Override
    public Estimator estimator(Problem problem) {
        return state -> 0;
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.empty();
    }
}
