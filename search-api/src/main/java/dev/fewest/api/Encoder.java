package dev.fewest.api;

import java.util.Optional;

/**
 * A way to store states as words. The stock ones serve any puzzle. Register another with
 * {@code @AutoService(Encoder.class)}, or give a puzzle its own with {@link Problem.Builder#encoder}.
 */
public interface Encoder extends Plugin {
    /**
     * A codec that covers every state which the problem's start or a goal can reach or be reached from, or empty if
     * this encoder cannot promise that. It is called for each search, so it should be quick.
     */
    Optional<Codec> bind(Problem problem, Options options);
}
