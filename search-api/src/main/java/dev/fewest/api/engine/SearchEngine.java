package dev.fewest.api.engine;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.SearchStopped;
import java.util.Optional;

/**
 * A way to search. Register it with {@code @AutoService(SearchEngine.class)}. An engine keeps no state between runs,
 * and several threads may run it at once.
 *
 * <p>{@code fewest new engine NAME} writes a whole example, and {@code fewest check engine NAME} tests it.
 */
public interface SearchEngine extends Plugin {
    /** Whether every solution that it returns is a cheapest one, when no option is set. */
    boolean isOptimal();

    /**
     * With these options, a solution that it returns costs at most this many times the cheapest: 1 if it is optimal,
     * and infinity if it promises nothing. What it only {@linkplain SearchContext#offer offers} may cost more.
     */
    default double factor(Options options) {
        return isOptimal() ? 1 : Double.POSITIVE_INFINITY;
    }

    /** Why it cannot take the problem, in words that suggest a fix, or empty if it can. */
    default Optional<String> objection(Problem problem) {
        return Optional.empty();
    }

    /**
     * Searches a problem that it has no objection to. It counts each expansion on a {@link Meter}, reserves its memory
     * and reports each lower bound that it proves.
     *
     * @throws SearchStopped when the context does; the host then reports the best lower bound
     */
    Outcome search(Problem problem, SearchContext context);

    /** Whether it only {@linkplain SearchContext#handOver hands over} to other engines, so that its answer is no second opinion. */
    default boolean picksAmongOthers() {
        return false;
    }

    /** Whether the host may choose this heuristic for it. One that the user names is given anyway: object to that. */
    default boolean accepts(Heuristic heuristic) {
        return true;
    }

    /** Whether the host may answer for it when the puzzle's quick test proves a problem unsolvable. */
    default boolean trustsPuzzleProofs() {
        return true;
    }

    /** Whether a cross-check leaves it out unless it is named, as befits one that needs a cluster. */
    default boolean runsOnlyWhenNamed() {
        return false;
    }

    /** Its ability to list a whole state space. If the explorer is itself an engine, results bear its name. */
    default Optional<Explorer> explorer() {
        return Optional.empty();
    }

    /** Its ability to find every cheapest solution, if it has that. */
    default Optional<SolutionFinder> solutionFinder() {
        return Optional.empty();
    }
}
