package dev.fewest.tables.internal.relaxed;

import com.google.auto.service.AutoService;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.task.Mutexes;
import dev.fewest.tables.internal.task.Task;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code lmcut}: the {@linkplain LandmarkCut landmark cuts} of declared rules. */
@AutoService(HeuristicProvider.class)
public final class LandmarkCutProvider implements HeuristicProvider {
    private static final String NAME = "lmcut";
    /** The tables get their first turn before it does. */
    private static final long WORK_BEFORE = 250_000;

    private static final int ESTIMATES_TO_JUDGE = 50;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "Sets of declared moves of which every solution has one; strong without tables, but slow to ask.";
    }

    @Override
    public Optional<Heuristic> bind(Problem problem, Options options) {
        return Task.fits(problem) ? Optional.of(new Cuts(problem)) : Optional.empty();
    }

    private static final class Cuts implements Heuristic {
        private final Problem problem;
        private @Nullable Mutexes mutexes;

        Cuts(Problem problem) {
            this.problem = problem;
        }

        @Override
        public String name() {
            return NAME;
        }

        @Override
        public synchronized Estimator toGoal(Tables tables) {
            if (mutexes == null) {
                mutexes = new Mutexes(Task.of(problem, tables), problem.start(), tables.budget());
            }
            return mutexes.guard(new LandmarkCut(new Relaxation(mutexes.task())));
        }

        @Override
        public long setupWork() {
            return WORK_BEFORE + Mutexes.work(problem) + (long) ESTIMATES_TO_JUDGE * workPerEstimate();
        }

        @Override
        public int workPerEstimate() {
            return 2 * problem.declaredRules().orElseThrow().declaredMoves().size();
        }
    }
}
