package dev.fewest.api.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.limit.SearchStopped;
import java.util.List;
import java.util.Optional;

/** An engine's ability to count the states at each distance in moves, whatever the moves cost. */
public interface Explorer {
    /** How many states of a layer are shown as examples. */
    int SAMPLES = 10;

    /** Why it cannot explore the problem in this way, or empty if it can. */
    default Optional<String> objection(Problem problem, Scope scope) {
        return Optional.empty();
    }

    /**
     * Reports each layer that is not empty, from distance 0, as soon as it is whole. It returns after the last one, or
     * after the scope's deepest.
     *
     * @throws SearchStopped at a limit; the layers that were reported stand
     */
    void explore(Problem problem, Scope scope, SearchContext context, Layers layers);

    /** Receives layers in order. */
    @FunctionalInterface
    interface Layers {
        /** The next layer has {@code states} states; {@code samples} holds up to {@link #SAMPLES} of them. */
        void add(long states, List<int[]> samples);
    }
}
