package dev.fewest.tables.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** A table before anything is built. A provider says how it first grows. */
public abstract class EmptyTable implements GrowingTable {
    private final double workToGrow;

    protected EmptyTable(double workToGrow) {
        this.workToGrow = workToGrow;
    }

    @Override
    public final double workToGrow(Tables tables) {
        return workToGrow;
    }

    @Override
    public final long bytes() {
        return 0;
    }

    @Override
    public final Estimator estimator(Problem problem) {
        return state -> 0;
    }

    @Override
    public final Optional<Kernel> kernel(Problem problem) {
        return Optional.empty();
    }
}
