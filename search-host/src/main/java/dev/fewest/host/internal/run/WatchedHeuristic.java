package dev.fewest.host.internal.run;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tells its run when a heuristic is taken into use; the estimator itself is handed over bare.
 *
 * @param isNamed whether the user asked for it. It then passes as ready, so that no engine drops it for its cost.
 */
record WatchedHeuristic(Heuristic heuristic, String name, boolean isNamed, RunContext run) implements Heuristic {
    @Override
    public Estimator toGoal(Tables tables) {
        run.usedHeuristic(name);
        return run.setUp(() -> heuristic.toGoal(tables));
    }

    @Override
    public boolean isConsistent() {
        return heuristic.isConsistent();
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        run.usedHeuristic(name);
        return heuristic.fromStart(start);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return watched(() -> heuristic.kernel(tables));
    }

    @Override
    public boolean grow(Tables tables, long work) {
        return heuristic.grow(tables, work);
    }

    private Optional<Kernel> watched(Supplier<Optional<Kernel>> make) {
        run.usedHeuristic(name);
        Optional<Kernel> kernel = run.setUp(make);
        if (kernel.isPresent()) {
            // One puzzle's kernels usually share their move code, so they count as one.
            run.restsOn("the puzzle's kernel");
        }
        return kernel;
    }

    @Override
    public Effort effort() {
        return isNamed ? Effort.NONE : heuristic.effort();
    }

    @Override
    public boolean isReady(Tables tables) {
        return isNamed || heuristic.isReady(tables);
    }
}
