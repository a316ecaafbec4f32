package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import java.util.function.LongUnaryOperator;

/** The order in which a {@link BestFirst} search takes states. */
@FunctionalInterface
public interface Priority {
    /** The priority of a state that is not worth opening. */
    long NEVER = Long.MAX_VALUE;

    /** Ranks a state that is reached at a cost: no less than that cost, or {@link #NEVER}. */
    long of(long[] codes, int at, int[] state, long cost);

    /** False if the code is enough, so that {@link #of} need not be given the state. */
    default boolean readsStates() {
        return true;
    }

    /** The order of A*: the cost so far plus the estimate. */
    static Priority costPlus(Estimator estimator) {
        return (codes, at, state, cost) -> sum(cost, Guidance.estimate(estimator, state));
    }

    /** As {@link #costPlus(Estimator)}, without decoding where the estimator can read this codec's codes. */
    static Priority costPlus(Estimator estimator, Codec codec) {
        LongUnaryOperator onCodes =
                codec.words() == 1 ? estimator.onCodes(codec).orElse(null) : null;
        if (onCodes == null) {
            return costPlus(estimator);
        }
        return new Priority() {
            @Override
            public long of(long[] codes, int at, int[] state, long cost) {
                long estimate = onCodes.applyAsLong(codes[at]);
                if (estimate < 0) {
                    throw new IllegalStateException("the heuristic gave " + estimate + " for the code " + codes[at]);
                }
                return sum(cost, estimate);
            }

            @Override
            public boolean readsStates() {
                return false;
            }
        };
    }

    private static long sum(long cost, long estimate) {
        return estimate == Estimator.DEAD_END ? NEVER : Math.addExact(cost, estimate);
    }
}
