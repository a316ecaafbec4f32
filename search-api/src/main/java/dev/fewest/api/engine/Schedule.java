package dev.fewest.api.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * Attempts on one problem that share a lower and an upper bound. The prover raises the lower bound, by sound methods alone.
 * The finders lower the upper one, and may guess, since what they offer is replayed.
 *
 * <p>Each finder is an ordinary engine on a thread of its own, which the host pauses at its checkpoints. They take turns on
 * an idle core, or else on one of the prover's.
 */
public interface Schedule {
    /** A finder, and its part of the finders' time at this moment, beside the others' weights; at 0 it waits. */
    record Finder(SearchEngine engine, DoubleSupplier weight) {}

    /** Searches on the calling thread. */
    Outcome prove();

    /** The finders, asked for when their first turn comes. Those that object to the problem are left out. */
    List<Finder> finders();

    /** The share of a core, below 1, that the prover gives up to the finders so far into the search; at 0 none runs. */
    double finderShare(Duration elapsed);

    /** Whether a solution that is in hand at a limit makes the answer {@code solved}, although it is not proven. */
    boolean settles();
}
