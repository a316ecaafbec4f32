package dev.fewest.sliding.internal;

/**
 * Linear conflicts (Hansson, Mayer and Yung, 1992): Manhattan, plus two moves for each tile that must leave its home row
 * or column to let others pass. Those are the tiles outside a longest rising subsequence; counting pairs would
 * overestimate.
 *
 * <p>Lines are numbered rows first, then columns. The blank's cell holds the home that is in no line.
 */
final class ConflictKernel extends BoardKernel {
    private static final int NO_LINE = -1;

    private final Grid grid;
    private final int[] leavers;
    private int estimate;

    ConflictKernel(Target target) {
        super(target);
        grid = target.grid;
        leavers = new int[grid.rows + grid.columns];
    }

    @Override
    int estimateAfresh(int[] state) {
        estimate = target.manhattan(state);
        for (int line = 0; line < leavers.length; line++) {
            leavers[line] = countLeavers(line);
            estimate += 2 * leavers[line];
        }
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
        int next = estimate + grid.changes[step * board.length + tile];
        int line = homeLineCrossed(move, tile, from);
        board[blank] = tile;
        board[from] = board.length;
        int count = 0;
        if (line != NO_LINE) {
            count = countLeavers(line);
            next += 2 * (count - leavers[line]);
        }
        if (next > limit) {
            board[from] = tile;
            board[blank] = board.length;
            return next;
        }
        if (line != NO_LINE) {
            leavers[line] = count;
        }
        blank = from;
        estimate = next;
        return next;
    }

    @Override
    public void undo(int move) {
        advance(Grid.inverse(move), NEVER - 1);
    }

    /** The tile's home row or column if this move takes it into or out of that; no other line can change. */
    private int homeLineCrossed(int move, int tile, int from) {
        boolean vertical = move < Grid.LEFT;
        int[] lineOf = vertical ? grid.rowOf : grid.columnOf;
        int home = lineOf[tile];
        if (home != lineOf[from] && home != lineOf[blank]) {
            return NO_LINE;
        }
        return vertical ? home : grid.rows + home;
    }

    private int countLeavers(int line) {
        return line < grid.rows
                ? countLeavers(line * grid.columns, 1, grid.columns, grid.rowOf, grid.columnOf)
                : countLeavers(line - grid.rows, grid.columns, grid.rows, grid.columnOf, grid.rowOf);
    }

    /** Patience sorting, with the tops of the piles as a bit set: a tile that starts no pile must leave. */
    private int countLeavers(int first, int stride, int length, int[] lineOf, int[] placeOf) {
        int line = lineOf[first];
        int members = 0;
        int tops = 0;
        for (int index = 0; index < length; index++) {
            int tile = board[first + index * stride];
            int bit = lineOf[tile] == line ? 1 << placeOf[tile] : 0;
            members |= bit;
            tops ^= Integer.lowestOneBit(tops & -bit) | bit;
        }
        return Integer.bitCount(members ^ tops);
    }
}
