package dev.fewest.host.internal.guide;

import dev.fewest.api.Heuristic;
import java.util.Arrays;

/** A line of ever stronger heuristics, of which one search may use the strongest that has been paid for. */
public abstract class Candidate {
    /** Whether the user named it or the puzzle has it. */
    final boolean isOwn;

    /** Of the sampled states, the start first; none until it has been weighed. */
    long[] estimates = {};

    Candidate(boolean isOwn) {
        this.isOwn = isOwn;
    }

    /** The name that users know the present heuristic by. */
    public abstract String name();

    public abstract Heuristic heuristic();

    /** Whether the present heuristic says anything yet. */
    abstract boolean isReady();

    /** Pays so much work towards the next heuristic, and builds that once it is paid for. Returns whether it changed. */
    abstract boolean pay(long work);

    /** Builds what an engine should have that will not ask again. */
    abstract void open();

    long lowest() {
        return Arrays.stream(estimates).min().orElseThrow();
    }

    /** Whether it is derived, and gives one estimate all around the start. */
    boolean isFlat() {
        return !isOwn && Arrays.stream(estimates).distinct().count() == 1;
    }

    boolean isSlow() {
        return !isOwn && heuristic().workPerEstimate() > 0;
    }
}
