package dev.fewest.check;

import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How one engine with one heuristic fared in a batch, on one search of each instance.
 *
 * @param engine the engine's name
 * @param heuristic the heuristic's name, unless the engine used none
 * @param endings on how many instances the search ended with each status
 * @param wrong on how many instances it was proven wrong, with any encoder
 * @param expanded states expanded on the {@linkplain Scoreboard#sharedInstances() shared instances}, if it answered them all
 * @param elapsed time taken on the shared instances, if it answered them all
 */
public record Standing(
        String engine,
        Optional<String> heuristic,
        Map<Status, Long> endings,
        long wrong,
        OptionalLong expanded,
        Optional<Duration> elapsed) {
    /** On how many instances the search ended with this status. */
    public long count(Status status) {
        return endings.getOrDefault(status, 0L);
    }
}
