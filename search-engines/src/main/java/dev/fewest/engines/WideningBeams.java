package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.beam.Widening;
import dev.fewest.engines.internal.space.Restarts;

/**
 * Ever wider beams, as in complete anytime beam search (Zhang, 1998).
 *
 * <p>Each beam looks only for solutions that beat the best so far, and offers them at once. What it leaves out gives a
 * lower bound, and the search stops when the two meet. Memory grows with the width times the depth.
 */
final class WideningBeams extends StockEngine {
    WideningBeams() {
        super("widening beams", Promise.OPTIMAL, "Ever wider beams.");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Widening widening = new Widening(problem, context);
        return context.stopgap()
                .flatMap(widening::sketch)
                .orElseGet(() -> Restarts.run(problem, context, widening::run));
    }
}
