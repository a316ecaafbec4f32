package dev.fewest.api;

import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** A lower bound on the cost that remains. */
@FunctionalInterface
public interface Estimator {
    /** The estimate of a state from which no goal can be reached. */
    long DEAD_END = Long.MAX_VALUE;

    /** A value from 0 to the true cost, or {@link #DEAD_END}. */
    long estimate(int[] state);

    /**
     * A tuned form that gives the same estimates from the codec's one-word codes, without decoding them. Empty unless
     * this estimator knows how that codec lays out a state.
     */
    default Optional<LongUnaryOperator> onCodes(Codec codec) {
        return Optional.empty();
    }

    /** A hint that the states of the first {@code count} codes come next, so that a large table can fetch them together. */
    default void prefetch(Codec codec, long[] codes, int count) {}
}
