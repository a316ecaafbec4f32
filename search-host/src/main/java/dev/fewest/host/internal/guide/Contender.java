package dev.fewest.host.internal.guide;

import java.util.Arrays;

/** A candidate as one search has weighed it. */
final class Contender {
    /** The share of the work for a candidate that may yet catch up with the leader, and for one far behind. */
    static final double CLOSE_SHARE = 1.0 / 10;

    static final double OUTSIDER_SHARE = 1.0 / 64;
    /** A candidate is close from this part of the leader's worth on. */
    static final double CLOSE_FROM = 0.6;

    /** Where layers grow slowly, an estimate that is flat saves little. */
    static final double WORTH_OF_FLAT = 0.25;

    final Candidate candidate;
    /** Whether the user named it or the puzzle has it. */
    final boolean isOwn;
    /** Of the sampled states, the start first; none until it has been weighed. */
    long[] estimates = {};

    Contender(Candidate candidate, boolean isOwn) {
        this.candidate = candidate;
        this.isOwn = isOwn;
    }

    long lowest() {
        return Arrays.stream(estimates).min().orElseThrow();
    }

    /** Whether it is derived, and gives one estimate all around the start. */
    boolean isFlat() {
        return !isOwn && Arrays.stream(estimates).distinct().count() == 1;
    }

    int workPerEstimate() {
        return candidate.heuristic().workPerEstimate();
    }

    boolean isSlow() {
        return !isOwn && workPerEstimate() > 0;
    }
}
