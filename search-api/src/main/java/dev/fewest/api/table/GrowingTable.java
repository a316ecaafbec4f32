package dev.fewest.api.table;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import java.util.Optional;

/**
 * A table that comes in sizes, at one of them. Immutable. Work is counted in the time that a search takes to generate a
 * state. Each problem that it is given has the same rules and goals.
 */
public interface GrowingTable {
    /** The least work that a larger table takes; infinite if there can be none. */
    double workToGrow(Tables tables);

    /** What it holds; 0 only before anything is built. */
    long bytes();

    /** A larger table, made with about that much work, or empty if none fits in memory. */
    Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget);

    /** As {@link Heuristic#toGoal}. */
    Estimator estimator(Problem problem);

    /** As {@link Heuristic#workPerEstimate}. */
    default int workPerEstimate() {
        return 0;
    }

    /** As {@link Heuristic#kernel}. */
    Optional<Kernel> kernel(Problem problem);
}
