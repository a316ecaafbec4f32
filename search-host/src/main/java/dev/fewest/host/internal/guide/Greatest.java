package dev.fewest.host.internal.guide;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** The greater of two heuristics. A kernel asks the second only where the first lets a move pass. */
record Greatest(Heuristic first, Heuristic second) implements Heuristic {
    @Override
    public String name() {
        return first.name() + " and " + second.name();
    }

    @Override
    public Estimator toGoal(Tables tables) {
        Estimator other = second.toGoal(tables);
        // The result names the heuristic that was taken into use last.
        Estimator one = first.toGoal(tables);
        return state -> Math.max(one.estimate(state), other.estimate(state));
    }

    @Override
    public int workPerEstimate() {
        return first.workPerEstimate() + second.workPerEstimate();
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return first.kernel(tables).flatMap(one -> second.kernel(tables).map(other -> new Both(one, other)));
    }

    private record Both(Kernel first, Kernel second) implements Kernel {
        @Override
        public int moveCount() {
            return first.moveCount();
        }

        @Override
        public int cost(int move) {
            return first.cost(move);
        }

        @Override
        public int load(int[] state) {
            return Math.max(first.load(state), second.load(state));
        }

        @Override
        public int advance(int move, int limit) {
            int one = first.advance(move, limit);
            if (one > limit) {
                return one;
            }
            int other = second.advance(move, limit);
            if (other > limit) {
                first.undo(move);
            }
            return Math.max(one, other);
        }

        @Override
        public void undo(int move) {
            first.undo(move);
            second.undo(move);
        }

        @Override
        public boolean isGoal() {
            return first.isGoal();
        }

        @Override
        public void read(int[] state) {
            first.read(state);
        }
    }
}
