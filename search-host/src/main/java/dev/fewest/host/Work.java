package dev.fewest.host;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of an engine used. Immutable. */
public final class Work {
    private final String engine;
    private final @Nullable String heuristic;
    private final @Nullable String encoder;
    private final Set<String> restsOn;
    private final long expanded;
    private final long generated;
    private final Duration elapsed;

    Work(
            String engine,
            @Nullable String heuristic,
            @Nullable String encoder,
            Set<String> restsOn,
            long expanded,
            long generated,
            Duration elapsed) {
        this.engine = engine;
        this.heuristic = heuristic;
        this.encoder = encoder;
        this.restsOn = restsOn;
        this.expanded = expanded;
        this.generated = generated;
        this.elapsed = elapsed;
    }

    /** The engine that ran; for {@code auto}, the one that it chose. */
    public String engine() {
        return engine;
    }

    /** The heuristic that the engine used last, if it used one. */
    public Optional<String> heuristic() {
        return Optional.ofNullable(heuristic);
    }

    /** The encoder that the engine used, if it used one. */
    public Optional<String> encoder() {
        return Optional.ofNullable(encoder);
    }

    /**
     * The puzzle's shortcuts that the answer trusts, in words, such as "heuristic manhattan". Answers that share one
     * could share its fault.
     */
    public Set<String> restsOn() {
        return restsOn;
    }

    /** States expanded. */
    public long expanded() {
        return expanded;
    }

    /** Successors generated. */
    public long generated() {
        return generated;
    }

    /** The time that it took, with the building of any table. */
    public Duration elapsed() {
        return elapsed;
    }
}
