package dev.fewest.sliding.internal;

import dev.fewest.api.Kernel;

/** What all the kernels share: a board of tiles named by their homes. The blank's own cell holds nothing of meaning. */
abstract class BoardKernel implements Kernel {
    final Target target;
    final int[] neighbours;
    final int[] board;
    int blank;

    BoardKernel(Target target) {
        this.target = target;
        neighbours = target.grid.neighbours;
        board = new int[target.grid.cells];
    }

    /** Works out the estimate of a board that was just loaded. */
    abstract int estimateAfresh(int[] state);

    @Override
    public final int moveCount() {
        return Grid.MOVES;
    }

    @Override
    public final int load(int[] state) {
        for (int cell = 0; cell < board.length; cell++) {
            board[cell] = target.homes[state[cell]];
            if (state[cell] == 0) {
                blank = cell;
            }
        }
        return estimateAfresh(state);
    }

    @Override
    public final boolean isGoal() {
        for (int cell = 0; cell < board.length; cell++) {
            if (cell != blank && board[cell] != cell) {
                return false;
            }
        }
        return true;
    }

    @Override
    public final void read(int[] state) {
        for (int cell = 0; cell < board.length; cell++) {
            state[cell] = cell == blank ? 0 : target.board[board[cell]];
        }
    }
}
