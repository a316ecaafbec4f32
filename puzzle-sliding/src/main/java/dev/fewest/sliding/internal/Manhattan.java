package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** {@code manhattan}: the sum of the tiles' distances from home. A move shifts one tile by one, so it is consistent. */
public final class Manhattan implements Heuristic {
    private final Target target;

    public Manhattan(Target target) {
        this.target = target;
    }

    @Override
    public String name() {
        return "manhattan";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return estimator(target);
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return Optional.of(estimator(new Target(target.grid, start)));
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return Optional.of(
                target.grid.cells <= NibbleKernel.MOST_CELLS ? new NibbleKernel(target) : new ManhattanKernel(target));
    }

    private static Estimator estimator(Target target) {
        return target.grid.cells > NibbleKernel.MOST_CELLS ? target::manhattan : new NibbleManhattan(target);
    }

    private static final class ManhattanKernel extends BoardKernel {
        private final byte[] changes;
        private int estimate;

        ManhattanKernel(Target target) {
            super(target);
            changes = target.grid.changes;
        }

        @Override
        int estimateAfresh(int[] state) {
            estimate = target.manhattan(state);
            return estimate;
        }

        @Override
        public int advance(int move, int limit) {
            int step = blank * Grid.MOVES + move;
            int from = neighbours[step];
            if (from == Grid.EDGE) {
                return NEVER;
            }
            int tile = board[from];
            int next = estimate + changes[step * board.length + tile];
            if (next <= limit) {
                board[blank] = tile;
                blank = from;
                estimate = next;
            }
            return next;
        }

        @Override
        public void undo(int move) {
            int step = blank * Grid.MOVES + Grid.inverse(move);
            int from = neighbours[step];
            int tile = board[from];
            estimate += changes[step * board.length + tile];
            board[blank] = tile;
            blank = from;
        }
    }
}
