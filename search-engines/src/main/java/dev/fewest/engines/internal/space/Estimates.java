package dev.fewest.engines.internal.space;

import dev.fewest.api.Estimator;
import java.util.Arrays;

/** Reads heuristics that may be faulty. */
public final class Estimates {
    private Estimates() {}

    /** Returns an estimate, refusing a negative one, which would corrupt the order of a search. */
    public static long of(Estimator estimator, int[] state) {
        long estimate = estimator.estimate(state);
        if (estimate < 0) {
            throw new IllegalStateException("the heuristic gave " + estimate + " for " + Arrays.toString(state));
        }
        return estimate;
    }
}
