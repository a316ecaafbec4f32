package dev.fewest.host;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What one run of an engine used. Immutable.
 *
 * @param engine the engine that ran; for {@code auto}, the one that it chose
 * @param engineOptions the values of that engine's options, defaults included
 * @param heuristic the heuristic that the engine used last, if it used one
 * @param encoder the encoder that the engine used, if it used one
 * @param restsOn the puzzle's shortcuts that the answer trusts, in words, such as "heuristic manhattan". Answers that
 *     share one could share its fault.
 * @param expanded states expanded
 * @param generated successors generated
 * @param elapsed the time that it took, with the building of any table
 * @param setupTime the part of that which went on getting heuristics ready: building, opening or awaiting tables
 * @param peakMemory the most bytes that it held of the memory pool at once. A table that is mapped from the cache
 *     takes none.
 */
public record Work(
        String engine,
        Map<String, String> engineOptions,
        Optional<String> heuristic,
        Optional<String> encoder,
        Set<String> restsOn,
        long expanded,
        long generated,
        Duration elapsed,
        Duration setupTime,
        long peakMemory) {}
