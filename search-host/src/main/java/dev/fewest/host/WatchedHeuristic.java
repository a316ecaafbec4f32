package dev.fewest.host;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** Tells its run when a heuristic is taken into use; the estimator itself is handed over bare. */
final class WatchedHeuristic implements Heuristic {
    private final Heuristic heuristic;
    private final Run run;

    WatchedHeuristic(Heuristic heuristic, Run run) {
        this.heuristic = heuristic;
        this.run = run;
    }

    @Override
    public String name() {
        return heuristic.name();
    }

    @Override
    public Estimator toGoal(Tables tables) {
        run.usedHeuristic(name());
        return heuristic.toGoal(tables);
    }

    @Override
    public boolean isConsistent() {
        return heuristic.isConsistent();
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        run.usedHeuristic(name());
        return heuristic.fromStart(start);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        run.usedHeuristic(name());
        Optional<Kernel> kernel = heuristic.kernel(tables);
        if (kernel.isPresent()) {
            // One puzzle's kernels usually share their move code, so they count as one.
            run.restsOn("the puzzle's kernel");
        }
        return kernel;
    }

    @Override
    public Effort effort() {
        return heuristic.effort();
    }

    @Override
    public boolean isReady(Tables tables) {
        return heuristic.isReady(tables);
    }
}
