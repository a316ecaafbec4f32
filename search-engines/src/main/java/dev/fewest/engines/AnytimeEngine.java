package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.beam.Widening;
import dev.fewest.engines.internal.space.Guidance;

/**
 * {@code anytime}: ever wider beams, as in complete anytime beam search (Zhang, 1998).
 *
 * <p>Each beam looks only for solutions that beat the best so far, and offers them at once. What it leaves out gives a
 * lower bound, and the search stops when the two meet. Memory grows with the width times the depth.
 */
@AutoService(SearchEngine.class)
public final class AnytimeEngine implements SearchEngine {
    /** Creates the engine. */
    public AnytimeEngine() {}

    @Override
    public String name() {
        return "anytime";
    }

    @Override
    public String description() {
        return "Finds some solution early, and improves it until it is optimal or a limit comes.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Widening widening = new Widening(problem, context);
        return context.stopgap()
                .flatMap(widening::sketch)
                .orElseGet(() -> Guidance.of(problem, context).escalate(widening::run));
    }
}
