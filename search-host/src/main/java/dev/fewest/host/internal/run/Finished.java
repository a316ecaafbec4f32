package dev.fewest.host.internal.run;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run that is over.
 *
 * @param factor what the engine promised of a solution that it returns
 * @param <T> what the work gives
 */
public record Finished<T>(Ending<T> ending, Usage usage, long lowerBound, double factor) {
    /** What a run used; {@link dev.fewest.host.Work} explains each. */
    public record Usage(
            String engine,
            Map<String, String> engineOptions,
            @Nullable String heuristic,
            @Nullable String encoder,
            Set<String> restsOn,
            long expanded,
            long generated,
            long peakMemory,
            Duration setupTime,
            Duration elapsed) {}
}
