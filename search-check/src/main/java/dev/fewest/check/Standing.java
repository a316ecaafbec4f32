package dev.fewest.check;

import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How one engine with one heuristic fared in a batch, on one search of each instance. Immutable. */
public final class Standing {
    private final Pairing pairing;
    private final SearchTotals all;
    private final @Nullable SearchTotals shared;

    Standing(Pairing pairing, SearchTotals all, @Nullable SearchTotals shared) {
        this.pairing = pairing;
        this.all = all;
        this.shared = shared;
    }

    /** The engine's name. */
    public String engine() {
        return pairing.engine();
    }

    /** The heuristic's name, unless the engine used none. */
    public Optional<String> heuristic() {
        return pairing.heuristic();
    }

    /** On how many instances the search ended with this status. */
    public long count(Status status) {
        return all.count(status);
    }

    /** On how many instances it was proven wrong, with any encoder. */
    public long wrong() {
        return all.wrong();
    }

    /** States expanded on the {@linkplain Scoreboard#sharedInstances() shared instances}, if it answered them all. */
    public OptionalLong expanded() {
        return shared == null ? OptionalLong.empty() : OptionalLong.of(shared.expanded());
    }

    /** Time taken on the shared instances, if it answered them all. */
    public Optional<Duration> elapsed() {
        return Optional.ofNullable(shared).map(SearchTotals::elapsed);
    }
}
