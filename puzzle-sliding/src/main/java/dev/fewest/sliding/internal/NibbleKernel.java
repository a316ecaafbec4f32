package dev.fewest.sliding.internal;

import dev.fewest.api.Kernel;

/**
 * The Manhattan kernel for boards that fit in a word: each nibble holds its tile's home, and the blank's holds 0. The
 * blank is kept as the shift of its nibble, which is also its first step, so a move needs one look-up.
 */
final class NibbleKernel implements Kernel {
    static final int MOST_CELLS = 16;

    private static final int BITS = 4;
    private static final int NIBBLE = 15;
    private static final int SHIFT_MASK = Long.SIZE - 1;
    private static final int LEGAL = Long.SIZE;
    private static final int FIRST_HOME_BIT = 16;

    private final Target target;

    /** By step: the shift of the tile that slides, {@link #LEGAL}, and a bit for each home that it takes a tile away from. */
    private final int[] steps = new int[MOST_CELLS * Grid.MOVES];

    private long board;
    private int blank;
    private int estimate;

    NibbleKernel(Target target) {
        this.target = target;
        Grid grid = target.grid;
        for (int step = 0; step < grid.neighbours.length; step++) {
            if (grid.neighbours[step] != Grid.EDGE) {
                steps[step] = LEGAL | (BITS * grid.neighbours[step]);
                for (int home = 0; home < grid.cells; home++) {
                    steps[step] |= grid.changes[step * grid.cells + home] > 0 ? 1 << (FIRST_HOME_BIT + home) : 0;
                }
            }
        }
    }

    @Override
    public int moveCount() {
        return Grid.MOVES;
    }

    @Override
    public int load(int[] state) {
        board = 0;
        for (int cell = 0; cell < state.length; cell++) {
            if (state[cell] == 0) {
                blank = BITS * cell;
            } else {
                board |= (long) target.homes[state[cell]] << (BITS * cell);
            }
        }
        estimate = target.manhattan(state);
        return estimate;
    }

    @Override
    public int advance(int move, int limit) {
        int step = steps[blank + move];
        if (step == 0) {
            return NEVER;
        }
        long tile = (board >>> step) & NIBBLE;
        int next = estimateAfter(step, tile);
        if (next <= limit) {
            slide(step, tile, next);
        }
        return next;
    }

    @Override
    public void undo(int move) {
        int step = steps[blank + Grid.inverse(move)];
        long tile = (board >>> step) & NIBBLE;
        slide(step, tile, estimateAfter(step, tile));
    }

    private int estimateAfter(int step, long tile) {
        return estimate - 1 + ((step >>> (FIRST_HOME_BIT - 1) >>> (int) tile) & 2);
    }

    private void slide(int step, long tile, int next) {
        board ^= (tile << step) ^ (tile << blank);
        blank = step & SHIFT_MASK;
        estimate = next;
    }

    @Override
    public boolean isGoal() {
        return estimate == 0;
    }

    @Override
    public void read(int[] state) {
        for (int cell = 0; cell < state.length; cell++) {
            state[cell] = BITS * cell == blank ? 0 : target.board[(int) (board >>> (BITS * cell)) & NIBBLE];
        }
    }
}
