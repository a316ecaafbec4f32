package dev.fewest.host.internal.run;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.limit.Budget;
import dev.fewest.host.internal.load.Blame;
import dev.fewest.host.internal.load.Plugins;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** After a search has failed, looks for the faults of a puzzle that make a sound engine or encoder fail in its place. */
final class PuzzleAudit {
    /** In slots of all the successors that it looks at. */
    private static final int MOST_WORK = 1 << 22;

    private static final int RACED = 200;

    private PuzzleAudit() {}

    /** What the puzzle does wrong, if a short look finds it. */
    static Optional<String> fault(Problem problem, Budget budget) {
        try {
            List<int[]> states = new ArrayList<>(List.of(problem.start()));
            return outsideItsShape(problem, states, budget)
                    .or(() -> sharedScratch(problem, states.subList(0, Math.min(RACED, states.size())), budget))
                    .map(what -> Blame.describe(problem.puzzle()) + " " + what);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError theFirstFailureStands) {
            return Optional.empty();
        }
    }

    /** It adds the states that it comes to. */
    private static Optional<String> outsideItsShape(Problem problem, List<int[]> states, Budget budget) {
        Shape shape = problem.rules().shape();
        Moves moves = new Moves(problem.rules());
        Set<IntBuffer> seen = new HashSet<>();
        long left = MOST_WORK / Math.max(32, shape.slots());
        for (int at = 0; at < states.size() && left > 0; at++) {
            budget.checkpoint();
            left -= moves.from(states.get(at)).size();
            for (int index = 0; index < moves.size(); index++) {
                int[] next = moves.state(index).clone();
                if (!shape.contains(next)) {
                    return Optional.of("has a move from " + Arrays.toString(states.get(at)) + " to "
                            + Arrays.toString(next) + ", which is outside its shape: " + shape);
                }
                if (seen.add(IntBuffer.wrap(next))) {
                    states.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> sharedScratch(Problem problem, List<int[]> states, Budget budget) {
        Supplier<ToLongFunction<int[]>> successors = () -> {
            Moves moves = new Moves(problem.rules());
            return state -> {
                long digest = moves.from(state).size();
                for (int index = 0; index < moves.size(); index++) {
                    digest = 1_000_003 * digest + Arrays.hashCode(moves.state(index));
                }
                return digest;
            };
        };
        return problem.canonical()
                .flatMap(twin -> Interleaving.of(states, () -> state -> Arrays.hashCode(twin.apply(state)), budget)
                        .wrongAt())
                .map(state -> "canonical function")
                .or(() -> Plugins.isDroppedIn(problem.puzzle())
                        ? Interleaving.of(states, successors, budget).wrongAt().map(state -> "moves")
                        : Optional.empty())
                .map(what -> "shares scratch space between threads in its " + what + "; keep that out of fields");
    }
}
