package dev.fewest.tables.internal.near;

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
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code near-goal}: the distances of the states near a goal, and one more move for all others. */
@AutoService(HeuristicProvider.class)
public final class NearGoalProvider implements HeuristicProvider {
    private static final long OPENING = 400_000;

    @Override
    public String name() {
        return "near-goal";
    }

    @Override
    public String description() {
        return "A table of the states near the goal, which a batch shares; it needs predecessors and listed goals.";
    }

    @Override
    public Optional<Heuristic> bind(Problem problem, Options options) {
        List<int[]> goals = problem.goals().orElse(null);
        if (goals == null || problem.predecessors().isEmpty()) {
            return Optional.empty();
        }
        List<Object> key = new ArrayList<>(List.of(name(), problem.rules()));
        problem.canonical().ifPresent(canonical -> key.add(problem.puzzle()));
        for (int[] goal : goals) {
            key.add(IntBuffer.wrap(goal));
        }
        return Optional.of(new GrowingHeuristic(name(), problem, key, empty(goals.size()), OPENING));
    }

    static GrowingTable empty(int goals) {
        int states = NearGoal.FEWEST_STORED + goals;
        return new EmptyTable(NearGoal.WORK_PER_STORED * states) {
            @Override
            public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
                return Optional.of(NearGoal.first(problem, states, work, tables, budget));
            }
        };
    }
}
