package dev.fewest.host.internal.run;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Remembers the instances that were slow to parse, for the time limits that cover parsing too. */
public final class ParseTimes {
    /** A short time limit is meant for the search, and must not go on a puzzle that is only loading its classes. */
    private static final Duration FREE = Duration.ofSeconds(1);

    /** By source, since a problem keeps that when moves are forbidden. */
    private final Map<Source, Duration> charges = Collections.synchronizedMap(new WeakHashMap<>());

    public void note(Problem problem, Duration parsing) {
        if (parsing.compareTo(FREE) > 0) {
            charges.put(problem.source(), parsing.minus(FREE));
        }
    }

    /** What is taken off the request's time limit. */
    Duration charge(Problem problem, Request request) {
        return request.timeoutCoversParsing() && !charges.isEmpty()
                ? charges.getOrDefault(problem.source(), Duration.ZERO)
                : Duration.ZERO;
    }
}
