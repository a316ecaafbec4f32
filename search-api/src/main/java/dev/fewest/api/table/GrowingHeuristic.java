package dev.fewest.api.table;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import java.util.Optional;

/**
 * The estimates of a table that comes in sizes. A provider returns it with an empty table, and the host has the table grow
 * as the searches prove hard.
 *
 * @param key equal for all the problems that can share the table; it names the rules, the goals and whatever else counts
 * @param opening the work that is spent on the table for an engine that takes one heuristic for its whole search
 */
public record GrowingHeuristic(String name, Problem problem, Object key, GrowingTable table, long opening)
        implements Heuristic {
    /** This heuristic with the table at another size. */
    public GrowingHeuristic with(GrowingTable other) {
        return new GrowingHeuristic(name, problem, key, other, opening);
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return table.estimator(problem);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return table.kernel(problem);
    }

    @Override
    public int workPerEstimate() {
        return table.workPerEstimate();
    }

    @Override
    public long setupWork() {
        return table.bytes() > 0 ? 0 : opening;
    }
}
