package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.limit.Budget;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.space.StateGraphBuilder;
import java.util.Arrays;
import java.util.List;

/** The laws that all others rest on, tested on each state as a survey comes to it. */
final class VettedMoves implements StateGraphBuilder.Neighbours {
    static final List<Law> LAWS = List.of(Law.RUNS, Law.INPUT, Law.SHAPE, Law.DETERMINISM, Law.MOVE_IDS);

    private final Problem problem;
    private final Budget budget;
    private final Shape shape;
    private final Moves first;
    private final Moves second;
    private long vetted;

    VettedMoves(Problem problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
        shape = problem.rules().shape();
        first = new Moves(problem.rules());
        second = new Moves(problem.rules());
    }

    long vetted() {
        return vetted;
    }

    @Override
    public void checkpoint() {
        budget.checkpoint();
    }

    @Override
    public Moves after(int[] state) {
        budget.checkpoint();
        vetted++;
        try {
            int[] copy = state.clone();
            first.from(copy);
            requireUntouched(state, copy, "moves");
            boolean goal = problem.isGoal(copy);
            requireUntouched(state, copy, "the goal test");
            if (goal != problem.isGoal(copy) || !same(first, second.from(copy))) {
                throw new Broken(Law.DETERMINISM, state, "two calls gave different answers");
            }
            for (int index = 0; index < first.size(); index++) {
                requireFit(Law.SHAPE, first, index);
                if (first.indexOf(first.move(index)) != index) {
                    throw new Broken(Law.MOVE_IDS, state, "two moves have the id " + first.move(index));
                }
            }
            return first;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            throw Broken.by(thrown, Law.RUNS, state);
        }
    }

    @Override
    public Moves before(int[] state, Predecessors predecessors) {
        budget.checkpoint();
        try {
            int[] copy = state.clone();
            first.into(copy, predecessors);
            requireUntouched(state, copy, "predecessors");
            for (int index = 0; index < first.size(); index++) {
                requireFit(Law.PREDECESSORS, first, index);
            }
            return first;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            throw Broken.by(thrown, Law.PREDECESSORS, state);
        }
    }

    private void requireFit(Law law, Moves moves, int index) {
        if (!shape.contains(moves.state(index))) {
            String vector = Arrays.toString(moves.state(index));
            throw new Broken(law, null, "move " + moves.move(index) + " gives " + vector + ", outside " + shape);
        }
    }

    static void requireUntouched(int[] state, int[] passed, String user) {
        if (!Arrays.equals(state, passed)) {
            throw new Broken(
                    Law.INPUT, state, user + " changed " + Arrays.toString(state) + " to " + Arrays.toString(passed));
        }
    }

    private static boolean same(Moves one, Moves other) {
        boolean same = one.size() == other.size();
        for (int index = 0; same && index < one.size(); index++) {
            same = one.move(index) == other.move(index)
                    && one.cost(index) == other.cost(index)
                    && Arrays.equals(one.state(index), other.state(index));
        }
        return same;
    }
}
