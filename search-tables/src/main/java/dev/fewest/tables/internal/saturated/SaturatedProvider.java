package dev.fewest.tables.internal.saturated;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.EmptyTable;
import dev.fewest.tables.internal.task.Mutexes;
import dev.fewest.tables.internal.task.Task;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;

/** {@code saturated}: many small pattern databases, chosen for one start and added under saturated cost partitioning. */
@AutoService(HeuristicProvider.class)
public final class SaturatedProvider implements HeuristicProvider {
    private static final long FIRST_TURN = 120_000;
    private static final long OPENING = 1_000_000;

    @Override
    public String name() {
        return "saturated";
    }

    @Override
    public String description() {
        return "Many small pattern databases that share the costs of declared moves, chosen for the start.";
    }

    @Override
    public Optional<Heuristic> bind(Problem problem, Options options) {
        if (!Task.fits(problem)) {
            return Optional.empty();
        }
        GrowingTable empty = new EmptyTable((double) FIRST_TURN + Mutexes.work(problem)) {
            @Override
            public Optional<GrowingTable> grown(Problem paying, double work, Tables tables, Budget budget) {
                return SaturatedTables.first(paying, work, tables, budget);
            }

            @Override
            public int workPerEstimate() {
                return 1;
            }
        };
        Object key = List.of(name(), problem.rules(), problem.declaredGoals(), IntBuffer.wrap(problem.start()));
        return Optional.of(new GrowingHeuristic(name(), problem, key, empty, OPENING));
    }
}
