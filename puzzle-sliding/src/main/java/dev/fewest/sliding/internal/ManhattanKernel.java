package dev.fewest.sliding.internal;

/** The Manhattan kernel for boards of any size. */
final class ManhattanKernel extends BoardKernel {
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
