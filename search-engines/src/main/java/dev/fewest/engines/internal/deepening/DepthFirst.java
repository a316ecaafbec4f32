package dev.fewest.engines.internal.deepening;

import org.jspecify.annotations.Nullable;

/** The depth-first search of one iteration of IDA*, below one branch at a time. For one thread. */
interface DepthFirst {
    /** The value of {@link #leastExcess} while nothing has been cut off. */
    long NOTHING_CUT = Long.MAX_VALUE;

    /** Returns the moves from the start to the first goal at or below the branch and within the bound, if any. */
    int @Nullable [] search(int[] start, Branch branch, int bound);

    /** The least by which a path that was cut off exceeded the bound. */
    long leastExcess();

    /** The lowest estimate that the latest search met. */
    int closest();

    long expanded();

    long generated();

    /** A path from the start, its cost, and the automaton's node after it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Branch(int[] moves, int cost, int node) {}
}
