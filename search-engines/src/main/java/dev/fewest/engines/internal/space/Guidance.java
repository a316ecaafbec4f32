package dev.fewest.engines.internal.space;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Chooses among the heuristics on offer: the strongest that is ready, and the strongest of all once a problem has proven
 * hard enough to pay for building it.
 */
public record Guidance(Heuristic first, Optional<Heuristic> upgrade) {
    private static final Heuristic NONE = Heuristic.consistent("none", state -> 0);

    /** About what a best-first search expands in the time that a small table takes to build. */
    private static final long EXPANSIONS_BEFORE_UPGRADE = 500_000;

    public static Guidance among(List<Heuristic> weakestFirst, Tables tables) {
        if (weakestFirst.isEmpty()) {
            return new Guidance(NONE, Optional.empty());
        }
        Heuristic strongest = weakestFirst.get(weakestFirst.size() - 1);
        for (int index = weakestFirst.size() - 1; index >= 0; index--) {
            Heuristic candidate = weakestFirst.get(index);
            if (weakestFirst.size() > 1 && candidate.isReady(tables)) {
                return new Guidance(
                        candidate, index == weakestFirst.size() - 1 ? Optional.empty() : Optional.of(strongest));
            }
        }
        return new Guidance(strongest, Optional.empty());
    }

    /** How many expansions the first heuristic gets. */
    public long allowance() {
        return upgrade.isPresent() ? EXPANSIONS_BEFORE_UPGRADE : Long.MAX_VALUE;
    }

    /** Makes an attempt with the first heuristic, and if that uses up its allowance, another with the upgrade. */
    public <T> T escalate(Attempt<T> attempt) {
        Optional<T> quick = attempt.run(first, allowance());
        return quick.isPresent()
                ? quick.get()
                : attempt.run(upgrade.orElseThrow(), Long.MAX_VALUE).orElseThrow();
    }

    /** Returns an estimate, refusing a negative one, which would corrupt the order of a search. */
    public static long estimate(Estimator estimator, int[] state) {
        long estimate = estimator.estimate(state);
        if (estimate < 0) {
            throw new IllegalStateException("the heuristic gave " + estimate + " for " + Arrays.toString(state));
        }
        return estimate;
    }

    /** A search that gives up, returning nothing, after an allowance of expansions. */
    @FunctionalInterface
    public interface Attempt<T> {
        Optional<T> run(Heuristic heuristic, long allowance);
    }
}
