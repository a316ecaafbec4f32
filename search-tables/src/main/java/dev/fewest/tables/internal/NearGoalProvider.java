package dev.fewest.tables.internal;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.tables.internal.near.NothingNear;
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
        Optional<List<int[]>> goals = problem.goals();
        if (goals.isEmpty() || problem.predecessors().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new GrowingHeuristic(
                name(),
                problem,
                key(problem, goals.get()),
                new NothingNear(goals.get().size()),
                OPENING));
    }

    private Object key(Problem problem, List<int[]> goals) {
        List<Object> key = new ArrayList<>(List.of(name(), problem.rules()));
        problem.canonical().ifPresent(canonical -> key.add(problem.puzzle()));
        for (int[] goal : goals) {
            key.add(IntBuffer.wrap(goal));
        }
        return key;
    }
}
