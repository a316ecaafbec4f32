package dev.fewest.host.internal.run;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A short breadth-first search on the plain rules alone, which takes no shortcut on trust. It is not counted. */
final class PlainProbe {
    private static final int MOST_EXPANDED = 4000;

    /** In slots of all the states that it holds, which keeps it to some megabytes. */
    private static final int MOST_STORED = 1 << 22;

    private PlainProbe() {}

    /** The states of a solution, if there is one near the start. */
    static Optional<List<int[]>> solution(Problem problem, Budget budget) {
        List<int[]> states = new ArrayList<>(List.of(problem.start()));
        Map<IntBuffer, Integer> parents = new HashMap<>(Map.of(IntBuffer.wrap(states.get(0)), -1));
        Moves moves = new Moves(problem.rules());
        int mostStates = MOST_STORED / Math.max(32, states.get(0).length);
        for (int at = 0; at < states.size(); at++) {
            budget.checkpoint();
            if (problem.isGoal(states.get(at))) {
                List<int[]> path = new ArrayList<>();
                for (int step = at; step >= 0; step = parents.getOrDefault(IntBuffer.wrap(states.get(step)), -1)) {
                    path.add(0, states.get(step));
                }
                return Optional.of(path);
            }
            int count = at < MOST_EXPANDED && states.size() < mostStates
                    ? moves.from(states.get(at)).size()
                    : 0;
            for (int index = 0; index < count; index++) {
                int[] next = moves.state(index).clone();
                if (parents.putIfAbsent(IntBuffer.wrap(next), at) == null) {
                    states.add(next);
                }
            }
        }
        return Optional.empty();
    }
}
