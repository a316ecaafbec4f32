package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.time.Duration;
import java.util.List;

/** {@code anytime}: {@link WideningBeams}, which end in a proof, with the other {@link Finders} beside them. */
@AutoService(SearchEngine.class)
public final class AnytimeEngine extends StockEngine {

    /** Creates the engine. */
    public AnytimeEngine() {
        super(
                "anytime",
                Promise.OPTIMAL,
                "Finds some solution early, and improves it until it is optimal or a limit comes.");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        boolean isGroup = context.engine("subgroups")
                .filter(chain -> problem.declaredRules().isPresent()
                        && chain.objection(problem).isEmpty())
                .isPresent();
        return context.run(new AnytimeSchedule(problem, context, isGroup));
    }

    private record AnytimeSchedule(Problem problem, SearchContext context, boolean isGroup) implements Schedule {
        /** Beams that end within this time pay nothing for the other finders. */
        private static final Duration HEAD_START = Duration.ofMillis(100);

        @Override
        public Outcome prove() {
            return new WideningBeams().search(problem, context);
        }

        @Override
        public List<Finder> finders() {
            return Finders.withoutBeams(problem, context);
        }

        /** Beams are good where the estimates have a slope, as a puzzle's own usually do. */
        @Override
        public double finderShare(Duration elapsed) {
            if (elapsed.compareTo(HEAD_START) < 0) {
                return 0;
            }
            if (context.hasOwnHeuristic() && context.upperBound() < Long.MAX_VALUE) {
                return 0.02;
            }
            return isGroup ? 0.98 : 0.6;
        }

        @Override
        public boolean settles() {
            return true;
        }
    }
}
