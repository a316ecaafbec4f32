package dev.fewest.api;

import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.function.Function;

/**
 * A named, admissible estimate: it never exceeds the true cost. Most puzzles need only {@link #admissible(String, Estimator)} or
 * {@link #consistent(String, Estimator)}; implement the interface for tables, scratch space or a kernel.
 */
public interface Heuristic {
    /** What it takes to get a heuristic ready. */
    enum Effort {
        /** Nothing to speak of. */
        NONE,
        /** Seconds at most: an engine spends them once a problem has proven hard. */
        SMALL,
        /** More: spent only when the user names the heuristic. */
        LARGE
    }

    /** An admissible heuristic. Threads share the estimator. */
    static Heuristic admissible(String name, Estimator toGoal) {
        return new SimpleHeuristic(name, toGoal, null, false);
    }

    /** As {@link #admissible(String, Estimator)}, with a way to make {@linkplain #fromStart estimates from a start}. */
    static Heuristic admissible(String name, Estimator toGoal, Function<int[], Estimator> fromStart) {
        return new SimpleHeuristic(name, toGoal, fromStart, false);
    }

    /** A heuristic that is also {@linkplain #isConsistent() consistent}. Threads share the estimator. */
    static Heuristic consistent(String name, Estimator toGoal) {
        return new SimpleHeuristic(name, toGoal, null, true);
    }

    /**
     * As {@link #consistent(String, Estimator)}, with a way to make {@linkplain #fromStart estimates from a start}.
     *
     * <pre>{@code
     * Heuristic.consistent("apart", state -> apart(state, goal), start -> state -> apart(start, state))
     * }</pre>
     */
    static Heuristic consistent(String name, Estimator toGoal, Function<int[], Estimator> fromStart) {
        return new SimpleHeuristic(name, toGoal, fromStart, true);
    }

    /** The name that users give to {@code --heuristic}; {@code none} is reserved. */
    String name();

    /** Estimates the cost to the nearest goal. Each thread asks for its own, so it may keep scratch space. */
    Estimator toGoal(Tables tables);

    /** Whether no move lowers the estimate by more than it costs. The promise covers {@link #fromStart} too. */
    default boolean isConsistent() {
        return false;
    }

    /**
     * Estimates the cost from {@code start} to a state, for searches that run backwards. It builds no table. Each
     * thread asks for its own.
     */
    default Optional<Estimator> fromStart(int[] start) {
        return Optional.empty();
    }

    /** A new tuned kernel, for one thread, with the same estimates as {@link #toGoal}. */
    default Optional<Kernel> kernel(Tables tables) {
        return Optional.empty();
    }

    /**
     * Tells a heuristic that can grow that the search is about to generate so many more states, so that it may spend as
     * much on its tables. Call it on one thread, while no estimator or kernel of it is at work.
     *
     * @return whether new estimators and kernels will be stronger than those that it gave before, which stay admissible
     */
    default boolean grow(Tables tables, long work) {
        return false;
    }

    /** What it takes to get this heuristic ready when nothing is cached. */
    default Effort effort() {
        return Effort.NONE;
    }

    /** Whether it can be used now without building anything. */
    default boolean isReady(Tables tables) {
        return effort() == Effort.NONE;
    }
}
