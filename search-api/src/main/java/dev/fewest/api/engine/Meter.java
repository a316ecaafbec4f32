package dev.fewest.api.engine;

import dev.fewest.api.limit.SearchStopped;

/** Counts one thread's work and enforces the limits. It is cheap enough for the innermost loop. The host makes it. */
public interface Meter {
    /**
     * Counts a state that is about to be expanded.
     *
     * @throws SearchStopped if a limit is reached or the search was cancelled
     */
    void expand();

    /**
     * As {@link #expand()}, for {@code states} states that are expanded together: all are counted, or none.
     *
     * @throws SearchStopped if they would pass the limit on expansions, time is up or the search was cancelled
     */
    void expand(long states);

    /** Counts successors. */
    void generated(long states);
}
