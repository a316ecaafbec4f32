package dev.fewest.api;

/** A lower bound on the cost that remains. */
@FunctionalInterface
public interface Estimator {
    /** The estimate of a state from which no goal can be reached. */
    long DEAD_END = Long.MAX_VALUE;

    /** A value from 0 to the true cost, or {@link #DEAD_END}. */
    long estimate(int[] state);
}
