package dev.fewest.host.internal.run;

import dev.fewest.host.Work;

/**
 * A run that is over.
 *
 * @param factor what the engine promised of a solution that it returns
 * @param <T> what the work gives
 */
public record Finished<T>(Ending<T> ending, Work work, long lowerBound, double factor) {}
