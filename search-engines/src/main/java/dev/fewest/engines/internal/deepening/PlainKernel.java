package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.engines.internal.space.Estimates;
import java.util.ArrayList;
import java.util.List;

/** The plain rules and an estimator, dressed as a kernel for a puzzle that has none. */
final class PlainKernel implements Kernel {
    private final Problem problem;
    private final Estimator estimator;

    /** The moves from each state of the current path, listed when the first of them is tried. */
    private final List<Moves> levels = new ArrayList<>();

    private final List<int[]> path = new ArrayList<>();
    private int listed;

    PlainKernel(Problem problem, Estimator estimator) {
        this.problem = problem;
        this.estimator = estimator;
    }

    @Override
    public int moveCount() {
        return MoveAutomaton.MOST_MOVES;
    }

    @Override
    public int load(int[] state) {
        path.clear();
        path.add(state.clone());
        listed = 0;
        return estimate(state);
    }

    @Override
    public int advance(int move, int limit) {
        int depth = path.size() - 1;
        if (depth == levels.size()) {
            levels.add(new Moves(problem.rules()));
        }
        Moves moves = levels.get(depth);
        if (listed == depth) {
            moves.from(path.get(depth));
            listed++;
        }
        int index = moves.indexOf(move);
        int estimate = index < 0 ? NEVER : estimate(moves.state(index));
        if (estimate <= limit) {
            path.add(moves.state(index));
        }
        return estimate;
    }

    @Override
    public void undo(int move) {
        path.remove(path.size() - 1);
        listed = path.size();
    }

    @Override
    public boolean isGoal() {
        return problem.isGoal(path.get(path.size() - 1));
    }

    @Override
    public void read(int[] state) {
        System.arraycopy(path.get(path.size() - 1), 0, state, 0, state.length);
    }

    private int estimate(int[] state) {
        long estimate = Estimates.of(estimator, state);
        return estimate == Estimator.DEAD_END ? NEVER : (int) Math.min(estimate, NEVER - 1);
    }
}
