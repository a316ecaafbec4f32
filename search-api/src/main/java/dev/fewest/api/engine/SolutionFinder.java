package dev.fewest.api.engine;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.SearchStopped;
import java.math.BigInteger;
import java.util.function.Consumer;

/** An engine's ability to find every cheapest solution. A solution ends at the first goal that it reaches. */
public interface SolutionFinder {
    /**
     * Finds the solutions that cost {@code distance}, which is known to be the least possible.
     *
     * @throws InputException if a cycle that costs nothing makes them endless
     * @throws SearchStopped at a limit
     */
    Solutions find(Problem problem, long distance, SearchContext context);

    /** The cheapest solutions of one problem, usable until the run ends. */
    interface Solutions {
        /** How many different move sequences there are. */
        BigInteger count();

        /** Hands over the move ids of each in turn, without holding them all. */
        void forEach(Consumer<int[]> action);
    }
}
