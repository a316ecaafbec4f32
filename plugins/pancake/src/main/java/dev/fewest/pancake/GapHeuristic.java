package dev.fewest.pancake;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Counts the neighbours, the plate included, that are not neighbours in size (Helmert, 2010). A flip parts one pair, so
 * it closes at most one gap.
 */
final class GapHeuristic implements Heuristic {
    private final int height;

    GapHeuristic(int height) {
        this.height = height;
    }

    private static int gap(int upper, int lower) {
        return Math.abs(upper - lower) == 1 ? 0 : 1;
    }

    /** The gaps when each pancake's size is its place in {@code order}. */
    private static int gaps(int[] stack, int[] order) {
        int gaps = 0;
        int lower = stack.length;
        for (int place = stack.length - 1; place >= 0; place--) {
            int upper = order[stack[place]];
            gaps += gap(upper, lower);
            lower = upper;
        }
        return gaps;
    }

    @Override
    public String name() {
        return "gap";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return gapsTo(IntStream.range(0, height).toArray());
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return Optional.of(gapsTo(start));
    }

    private static Estimator gapsTo(int[] target) {
        int[] order = new int[target.length];
        for (int place = 0; place < target.length; place++) {
            order[target[place]] = place;
        }
        return stack -> gaps(stack, order);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return Optional.of(new GapKernel(height));
    }

    /** Knows the estimate after a flip from three pancakes, and so flips only when the move is kept. */
    private static final class GapKernel implements Kernel {
        /** The pancakes, and under them the plate. */
        private final int[] stack;

        private int gaps;

        GapKernel(int height) {
            stack = new int[height + 1];
            stack[height] = height;
        }

        @Override
        public int moveCount() {
            return stack.length - 2;
        }

        @Override
        public int load(int[] state) {
            System.arraycopy(state, 0, stack, 0, state.length);
            gaps = 0;
            for (int place = 0; place < state.length; place++) {
                gaps += gap(stack[place], stack[place + 1]);
            }
            return gaps;
        }

        @Override
        public int advance(int move, int limit) {
            int count = PancakeRules.flipped(move);
            int after = gaps + gap(stack[0], stack[count]) - gap(stack[count - 1], stack[count]);
            if (after <= limit) {
                gaps = after;
                PancakeRules.flip(stack, count);
            }
            return after;
        }

        @Override
        public void undo(int move) {
            advance(move, NEVER - 1);
        }

        @Override
        public boolean isGoal() {
            return gaps == 0;
        }

        @Override
        public void read(int[] state) {
            System.arraycopy(stack, 0, state, 0, stack.length - 1);
        }
    }
}
