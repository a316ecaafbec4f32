package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.limit.Budget;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.StateKey;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The laws that all others rest on, tested on each state as a survey comes to it. */
final class VettedMoves implements StateGraph.Neighbours {
    static final List<Law> LAWS = List.of(Law.RUNS, Law.INPUT, Law.SHAPE, Law.DETERMINISM, Law.MOVE_IDS);

    private final Problem problem;
    private final Budget budget;
    private final Shape shape;
    private final Moves moves;
    long vetted;

    VettedMoves(Problem problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
        shape = problem.rules().shape();
        moves = new Moves(problem.rules());
    }

    @Override
    public Moves of(int[] state, @Nullable Predecessors backwards) {
        budget.checkpoint();
        return Broken.guard(backwards == null ? Law.RUNS : Law.PREDECESSORS, state, () -> {
            int[] copy = state.clone();
            if (backwards == null) {
                vetted++;
                long first = digest(problem, moves.from(copy), copy);
                requireUntouched(state, copy, "moves or the goal test");
                if (first != digest(problem, moves.from(copy), copy)) {
                    throw new Broken(Law.DETERMINISM, state, "two calls gave different answers");
                }
            } else {
                moves.into(copy, backwards);
                requireUntouched(state, copy, "predecessors");
            }
            for (int index = 0; index < moves.size(); index++) {
                if (!shape.contains(moves.state(index))) {
                    String gives = "move " + moves.move(index) + " gives " + Arrays.toString(moves.state(index));
                    throw new Broken(
                            backwards == null ? Law.SHAPE : Law.PREDECESSORS, state, gives + ", outside " + shape);
                }
                if (backwards == null && moves.indexOf(moves.move(index)) != index) {
                    throw new Broken(Law.MOVE_IDS, state, "two moves have the id " + moves.move(index));
                }
            }
            return moves;
        });
    }

    /** Sums up a state's moves, and whether it is a goal. */
    static long digest(Problem problem, Moves moves, int[] state) {
        return 2 * digest(moves) + (problem.isGoal(state) ? 1 : 0);
    }

    static long digest(Moves moves) {
        long digest = moves.size();
        for (int index = 0; index < moves.size(); index++) {
            digest = (digest * 1_000_003 + moves.move(index)) * 1_000_003 + moves.cost(index);
            digest = digest * 1_000_003 + new StateKey(moves.state(index)).hashCode();
        }
        return digest;
    }

    static void requireUntouched(int[] state, int[] passed, String user) {
        if (!Arrays.equals(state, passed)) {
            throw new Broken(
                    Law.INPUT, state, user + " changed " + Arrays.toString(state) + " to " + Arrays.toString(passed));
        }
    }
}
