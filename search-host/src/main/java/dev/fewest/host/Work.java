package dev.fewest.host;

import dev.fewest.host.internal.run.Finished;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one run of an engine used. Immutable. */
public final class Work {
    private final Finished.Usage usage;

    Work(Finished.Usage usage) {
        this.usage = usage;
    }

    /** The engine that ran; for {@code auto}, the one that it chose. */
    public String engine() {
        return usage.engine();
    }

    /** The values of that engine's options, defaults included. */
    public Map<String, String> engineOptions() {
        return usage.engineOptions();
    }

    /** The heuristic that the engine used last, if it used one. */
    public Optional<String> heuristic() {
        return Optional.ofNullable(usage.heuristic());
    }

    /** The encoder that the engine used, if it used one. */
    public Optional<String> encoder() {
        return Optional.ofNullable(usage.encoder());
    }

    /**
     * The puzzle's shortcuts that the answer trusts, in words, such as "heuristic manhattan". Answers that share one
     * could share its fault.
     */
    public Set<String> restsOn() {
        return usage.restsOn();
    }

    /** States expanded. */
    public long expanded() {
        return usage.expanded();
    }

    /** Successors generated. */
    public long generated() {
        return usage.generated();
    }

    /** The time that it took, with the building of any table. */
    public Duration elapsed() {
        return usage.elapsed();
    }

    /** The part of {@link #elapsed} that went on getting heuristics ready: building, opening or awaiting tables. */
    public Duration setupTime() {
        return usage.setupTime();
    }

    /** The most bytes that it held of the memory pool at once. A table that is mapped from the cache takes none. */
    public long peakMemory() {
        return usage.peakMemory();
    }
}
