package dev.fewest.engines.internal.deepening;

import org.jspecify.annotations.Nullable;

/** The depth-first search of one iteration of IDA*, below one branch at a time. For one thread. */
abstract class DepthFirst {
    /** The value of {@link #leastExcess} while nothing has been cut off. */
    static final long NOTHING_CUT = Long.MAX_VALUE;

    /** The least by which a path that was cut off exceeded the bound. */
    long leastExcess = NOTHING_CUT;

    /** The lowest estimate that the latest search met. */
    int closest;

    long expanded;
    long generated;

    /** Returns the moves from the start to the first goal at or below the branch and within the bound, if any. */
    abstract int @Nullable [] search(int[] start, Branch branch, int bound);

    /** A path from the start, its cost, and the automaton's node after it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Branch(int[] moves, int cost, int node) {}
}
