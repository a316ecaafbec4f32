package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.Priority;
import java.math.BigDecimal;
import java.util.List;

/**
 * {@code wastar}: weighted A* (Pohl, 1970), which orders states by g + W h, rounded down.
 *
 * <p>It stops when a goal is taken from the open list. States are reopened, so the lowest priority is never more than W
 * times the cheapest solution, even with an inconsistent heuristic.
 */
@AutoService(SearchEngine.class)
public final class WeightedAStarEngine extends StockEngine {
    private static final Option WEIGHT = Option.decimal(
                    "weight", "W", "For wastar: a solution may cost up to this many times the cheapest.", 1, 1000)
            .withDefault("2");

    /** Weights are kept in thousandths, rounded down, so that no bound rests on floating point. */
    private static final long ONE = 1000;

    /** Creates the engine. */
    public WeightedAStarEngine() {
        super("wastar", Promise.ANY_SOLUTION, "Weighted A*: sooner than A*, and within a factor of the cheapest.");
    }

    @Override
    public List<Option> options() {
        return List.of(WEIGHT);
    }

    @Override
    public double factor(Options options) {
        return options.decimal(WEIGHT);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        long weight = BigDecimal.valueOf(factor(context.options()))
                .multiply(BigDecimal.valueOf(ONE))
                .longValue();
        return AStarEngine.search(
                problem,
                context,
                (cost, estimate) -> cost + Math.min(scaled(estimate, weight, ONE), Priority.NEVER - 1 - cost),
                priority -> priority == 0 ? 0 : scaled(priority - 1, ONE, weight) + 1);
    }

    /** The value times a fraction, rounded down; the greatest long if that could overflow. */
    private static long scaled(long value, long numerator, long denominator) {
        long whole = value / denominator;
        return numerator > denominator && whole >= Long.MAX_VALUE / numerator - 1
                ? Long.MAX_VALUE
                : whole * numerator + value % denominator * numerator / denominator;
    }
}
