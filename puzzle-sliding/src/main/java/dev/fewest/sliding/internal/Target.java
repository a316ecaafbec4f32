package dev.fewest.sliding.internal;

/** A board to be reached. Heuristics name each tile by its home, its cell here, so their tables serve any goal. */
final class Target {
    final Grid grid;
    final int[] board;

    /** By tile; the blank's entry is {@code grid.cells}, which is in no row or column. */
    final int[] homes;

    final int blankHome;

    Target(Grid grid, int[] board) {
        this.grid = grid;
        this.board = board.clone();
        homes = new int[board.length];
        for (int cell = 0; cell < board.length; cell++) {
            homes[board[cell]] = cell;
        }
        blankHome = homes[0];
        homes[0] = grid.cells;
    }

    int manhattan(int[] state) {
        int sum = 0;
        for (int cell = 0; cell < state.length; cell++) {
            if (state[cell] != 0) {
                sum += grid.distance(cell, homes[state[cell]]);
            }
        }
        return sum;
    }
}
