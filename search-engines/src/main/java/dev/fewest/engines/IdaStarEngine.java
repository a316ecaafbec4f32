package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.deepening.Deepening;
import dev.fewest.engines.internal.deepening.IterationForecast;
import dev.fewest.engines.internal.deepening.Pruning;
import dev.fewest.engines.internal.space.Proofs;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * {@code idastar}: iterative-deepening A* (Korf, 1985), for any problem, in little memory.
 *
 * <p>Each iteration is a depth-first search of the paths whose cost plus estimate is within a bound, and the next bound is
 * the least that was cut off; so the first solution is optimal. Duplicates are held down in one of two ways, which must
 * not be mixed:
 *
 * <ul>
 *   <li>A solvable problem with a kernel or move classes is searched as a tree, on all cores, leaving out
 *       redundant move sequences (Taylor and Korf, 1993).
 *   <li>Any other is searched on one core with a bounded transposition table, which can prove it unsolvable. If the
 *       table fills and the problem could be searched as a tree, it carries on as one.
 * </ul>
 *
 * <p>{@code --pruning parent} and {@code none} use neither, and search the textbook tree.
 */
@AutoService(SearchEngine.class)
public final class IdaStarEngine extends StockEngine {
    private static final Option PRUNING = Option.choice(
                    "pruning",
                    "Which duplicates idastar leaves out: all that it can tell, only a state's parent, or none.",
                    "learnt",
                    "parent",
                    "none")
            .withDefault("learnt");

    /** Creates the engine. */
    public IdaStarEngine() {
        super("idastar", Promise.OPTIMAL, "Iterative-deepening A*, in little memory and on all cores.");
    }

    @Override
    public List<Option> options() {
        return List.of(PRUNING);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return search(problem, context, false).orElseThrow();
    }

    /** If asked to, it gives up when the iterations have stopped growing. */
    Optional<Outcome> search(Problem problem, SearchContext context, boolean untilStalled) {
        IterationForecast forecast = new IterationForecast(context);
        BooleanSupplier givesUp = () -> untilStalled && forecast.hasStalled();
        Pruning pruning = Pruning.valueOf(context.options().choice(PRUNING).toUpperCase(Locale.ROOT));
        for (Supplier<Deepening> way : Deepening.plan(problem, forecast, pruning, context)) {
            try (Deepening search = way.get()) {
                Optional<Outcome> outcome = deepen(search, context, givesUp);
                if (outcome.isPresent() || givesUp.getAsBoolean()) {
                    return outcome;
                }
            }
        }
        throw new IllegalStateException("the last way to deepen never gives up");
    }

    /** Empty if the search gives up. */
    private static Optional<Outcome> deepen(Deepening search, SearchContext context, BooleanSupplier givesUp) {
        for (long bound = search.nextBound(); bound != Deepening.NO_BOUND; bound = search.nextBound()) {
            context.lowerBound(bound);
            Optional<Outcome> solution = search.searchWithin(bound);
            if (solution.isPresent() || search.hasGivenUp() || givesUp.getAsBoolean()) {
                return solution;
            }
        }
        return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
    }
}
