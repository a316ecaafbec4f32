package dev.fewest.host.internal.guide;

import dev.fewest.api.Heuristic;

/** A line of ever stronger heuristics, of which one search may use the strongest that has been paid for. */
public interface Candidate {
    /** The name that users know the present heuristic by. */
    String name();

    Heuristic heuristic();

    /** Whether the present heuristic says anything yet. */
    boolean isReady();

    /** Pays so much work towards the next heuristic, and builds that once it is paid for. Returns whether it changed. */
    boolean pay(long work);

    /** Builds what an engine should have that will not ask again. */
    void open();
}
