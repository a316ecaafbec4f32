package dev.fewest.host.internal.run;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** Tells its run when a heuristic is taken into use; the estimator itself is handed over bare. */
record WatchedHeuristic(Heuristic heuristic, String name, SearchRun run) implements Heuristic {
    @Override
    public Estimator toGoal(Tables tables) {
        run.provenance.usedHeuristic(name);
        return run.setup.time(() -> heuristic.toGoal(tables));
    }

    @Override
    public int workPerEstimate() {
        return heuristic.workPerEstimate();
    }

    @Override
    public boolean isConsistent() {
        return heuristic.isConsistent();
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        run.provenance.usedHeuristic(name);
        return heuristic.fromStart(start);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        run.provenance.usedHeuristic(name);
        Optional<Kernel> kernel = run.setup.time(() -> heuristic.kernel(tables));
        if (kernel.isPresent()) {
            // One puzzle's kernels usually share their move code, so they count as one.
            run.provenance.restsOn("the puzzle's kernel");
        }
        return kernel;
    }
}
