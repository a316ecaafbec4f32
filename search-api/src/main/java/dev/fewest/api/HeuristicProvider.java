package dev.fewest.api;

import java.util.Optional;

/**
 * Offers a heuristic for problems that it did not make: those of one puzzle, or any that have some ability. Register it
 * with {@code @AutoService(HeuristicProvider.class)}; users name it with {@code --heuristic}.
 *
 * <p>{@code fewest new heuristic NAME} writes a whole example, and {@code fewest check heuristic NAME} tests it.
 */
public interface HeuristicProvider extends Plugin {
    /**
     * An admissible heuristic for the problem, or empty if this provider has none. It goes by the provider's name. This
     * is called for each search, so leave all real work to {@link Heuristic#toGoal}.
     */
    Optional<Heuristic> bind(Problem problem, Options options);
}
