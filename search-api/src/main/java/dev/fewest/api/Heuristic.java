package dev.fewest.api;

import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named, admissible estimate: it never exceeds the true cost. Most puzzles need only {@link #admissible} or
 * {@link #consistent(String, Estimator)}; implement the interface for tables, scratch space or a kernel.
 */
public interface Heuristic {
    /** The {@link #setupWork} of tables so large that they are built only when the user names the heuristic. */
    long ONLY_WHEN_NAMED = Long.MAX_VALUE;

    /** An admissible heuristic. Threads share the estimator. */
    static Heuristic admissible(String name, Estimator toGoal) {
        return of(name, toGoal, null, false);
    }

    /** A heuristic that is also {@linkplain #isConsistent() consistent}. Threads share the estimator. */
    static Heuristic consistent(String name, Estimator toGoal) {
        return of(name, toGoal, null, true);
    }

    /**
     * As {@link #consistent(String, Estimator)}, with a way to make {@linkplain #fromStart estimates from a start}.
     *
     * <pre>{@code
     * Heuristic.consistent("apart", state -> apart(state, goal), start -> state -> apart(start, state))
     * }</pre>
     */
    static Heuristic consistent(String name, Estimator toGoal, Function<int[], Estimator> fromStart) {
        return of(name, toGoal, fromStart, true);
    }

    /** It is no record, since the first comparison of one slows the start of every run. */
    private static Heuristic of(
            String name, Estimator toGoal, @Nullable Function<int[], Estimator> backwards, boolean consistent) {
        return new Heuristic() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Estimator toGoal(Tables tables) {
                return toGoal;
            }

            @Override
            public boolean isConsistent() {
                return consistent;
            }

            @Override
            public Optional<Estimator> fromStart(int[] start) {
                return backwards == null ? Optional.empty() : Optional.of(backwards.apply(start.clone()));
            }
        };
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
     * What its tables take to build, as the number of states that a search generates in that time: some millions for a
     * second. The host builds them once a search has done that much with a weaker heuristic.
     */
    default long setupWork() {
        return 0;
    }

    /** What an estimate takes, in the same measure, if that is much more than a look-up. It must save more than that. */
    default int workPerEstimate() {
        return 0;
    }

    /** Whether it can be used now without building anything. */
    default boolean isReady(Tables tables) {
        return setupWork() == 0;
    }
}
