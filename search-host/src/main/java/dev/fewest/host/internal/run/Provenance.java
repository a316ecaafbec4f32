package dev.fewest.host.internal.run;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Request;
import dev.fewest.host.Work;
import dev.fewest.host.internal.text.OptionTypes;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/** Who answered in one run, and on which of the puzzle's shortcuts the answer rests. */
final class Provenance {
    private final Options options;
    private final Set<String> restsOn = new CopyOnWriteArraySet<>();
    private volatile @Nullable SearchEngine engine;
    private volatile String name;
    private volatile Map<String, String> engineOptions = Map.of();
    private volatile double factor = Double.POSITIVE_INFINITY;
    private volatile Optional<String> heuristic = Optional.empty();
    private volatile Optional<String> encoder = Optional.empty();

    /** With no engine, the run is the work of the tool that the request names in its place. */
    Provenance(Request request, @Nullable SearchEngine engine) {
        this.engine = engine;
        name = request.engineName();
        options = request.options();
    }

    Optional<SearchEngine> engine() {
        return Optional.ofNullable(engine);
    }

    /** Asks now all that the result will tell of the engine; later, it could throw outside the run. */
    void handTo(SearchEngine chosen) {
        engine = chosen;
        name = chosen.name();
        Map<String, String> inForce = new LinkedHashMap<>();
        for (Option option : chosen.options()) {
            OptionTypes.check(List.of(option), options);
            options.find(option).ifPresent(value -> inForce.put(option.name(), value));
        }
        engineOptions = Collections.unmodifiableMap(inForce);
        factor = chosen.factor(options);
    }

    double factor() {
        return factor;
    }

    Optional<String> heuristic() {
        return heuristic;
    }

    void usedHeuristic(String used) {
        heuristic = Optional.of(used);
        restsOn("heuristic " + used);
    }

    void usedEncoder(Encoders.Bound used) {
        encoder = Optional.of(used.name());
        if (used.own()) {
            restsOn("encoder " + used.name());
        }
    }

    void restsOn(String shortcut) {
        restsOn.add(shortcut);
    }

    boolean restsOnAShortcut() {
        return !restsOn.isEmpty();
    }

    Work work(long expanded, long generated, Duration elapsed, Duration setupTime, long peakMemory) {
        Set<String> sorted = Collections.unmodifiableSet(new TreeSet<>(restsOn));
        return new Work(
                name, engineOptions, heuristic, encoder, sorted, expanded, generated, elapsed, setupTime, peakMemory);
    }
}
