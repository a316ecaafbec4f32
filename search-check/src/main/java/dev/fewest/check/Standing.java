package dev.fewest.check;

import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one engine with one heuristic fared in a batch, on one search of each instance. Immutable. */
public final class Standing {
    /** An engine, and the heuristic that it used. */
    record Entrant(String engine, Optional<String> heuristic) {}

    /** The work of some searches. */
    record Spent(long expanded, Duration elapsed) {
        Spent plus(Spent other) {
            return new Spent(expanded + other.expanded, elapsed.plus(other.elapsed));
        }
    }

    /** How a search ended. */
    record Ending(Status status, boolean wrong) {}

    private final Entrant entrant;
    private final Map<Ending, Long> endings;
    private final @Nullable Spent shared;

    Standing(Entrant entrant, Map<Ending, Long> endings, @Nullable Spent shared) {
        this.entrant = entrant;
        this.endings = endings;
        this.shared = shared;
    }

    /** The engine's name. */
    public String engine() {
        return entrant.engine();
    }

    /** The heuristic's name, unless the engine used none. */
    public Optional<String> heuristic() {
        return entrant.heuristic();
    }

    /** On how many instances the search ended with this status. */
    public long count(Status status) {
        return endings.getOrDefault(new Ending(status, false), 0L) + endings.getOrDefault(new Ending(status, true), 0L);
    }

    /** On how many instances it was proven wrong, with any encoder. */
    public long wrong() {
        return Stream.of(Status.values())
                .mapToLong(status -> endings.getOrDefault(new Ending(status, true), 0L))
                .sum();
    }

    /** States expanded on the {@linkplain Scoreboard#sharedInstances() shared instances}, if it answered them all. */
    public OptionalLong expanded() {
        return shared == null ? OptionalLong.empty() : OptionalLong.of(shared.expanded());
    }

    /** Time taken on the shared instances, if it answered them all. */
    public Optional<Duration> elapsed() {
        return Optional.ofNullable(shared).map(Spent::elapsed);
    }
}
