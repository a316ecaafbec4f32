package dev.fewest.api.kit;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** The order in which a {@link BestFirst} search takes states: the lowest first. For one thread. */
@FunctionalInterface
public interface Priority {
    /** The priority of a state that is not worth opening. */
    long NEVER = Long.MAX_VALUE;

    /** Ranks a state that has been reached at a cost. */
    long rank(long[] codes, int at, long cost);

    /**
     * An order by a formula of the cost so far and the estimate: {@code Math::addExact} is A*, and
     * {@code (cost, estimate) -> estimate} is greedy. A dead end is {@link #NEVER}. Nothing is decoded where the
     * estimator can read the space's codes.
     */
    static Priority of(StateSpace space, Estimator estimator, LongBinaryOperator formula) {
        Codec codec = space.codec();
        LongUnaryOperator onCodes =
                codec.words() == 1 ? estimator.onCodes(codec).orElse(null) : null;
        int[] state = space.problem().start();
        return (codes, at, cost) -> {
            long estimate;
            if (onCodes != null) {
                estimate = onCodes.applyAsLong(codes[at]);
            } else {
                codec.decode(codes, at, state);
                estimate = estimator.estimate(state);
            }
            if (estimate < 0) {
                throw new IllegalStateException(
                        "the heuristic gave " + estimate + " for " + Arrays.toString(space.decode(codes, at)));
            }
            return estimate == Estimator.DEAD_END ? NEVER : formula.applyAsLong(cost, estimate);
        };
    }
}
