package dev.fewest.sliding.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The geometry of a board as look-up tables, made once for each size. A step is {@code cell * MOVES + move}. */
final class Grid {
    static final int MOVES = 4;
    static final int UP = 0;
    static final int DOWN = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int EDGE = -1;

    private static final Map<Integer, Grid> KNOWN = new ConcurrentHashMap<>();

    final int rows;
    final int columns;
    final int cells;

    /** By cell, with one more entry of -1 that stands for no cell. */
    final int[] rowOf;

    final int[] columnOf;

    /** By step: the cell that the blank moves to, or {@link #EDGE}. */
    final int[] neighbours;

    /** By {@code step * cells + home}: how the Manhattan distance changes when the tile of that home slides. */
    final byte[] changes;

    /**
     * By step, on a board of up to 16 cells: a 1 in the nibble of each of its two cells. A tile times this swaps it with
     * the blank, which is quicker than shifts of variable length on some processors.
     */
    final long[] nibblePairs;

    private Grid(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        cells = rows * columns;
        rowOf = new int[cells + 1];
        columnOf = new int[cells + 1];
        neighbours = new int[cells * MOVES];
        for (int cell = 0; cell < cells; cell++) {
            rowOf[cell] = cell / columns;
            columnOf[cell] = cell % columns;
            neighbours[cell * MOVES + UP] = rowOf[cell] > 0 ? cell - columns : EDGE;
            neighbours[cell * MOVES + DOWN] = rowOf[cell] < rows - 1 ? cell + columns : EDGE;
            neighbours[cell * MOVES + LEFT] = columnOf[cell] > 0 ? cell - 1 : EDGE;
            neighbours[cell * MOVES + RIGHT] = columnOf[cell] < columns - 1 ? cell + 1 : EDGE;
        }
        rowOf[cells] = -1;
        columnOf[cells] = -1;
        changes = new byte[neighbours.length * cells];
        nibblePairs = new long[neighbours.length];
        for (int step = 0; step < neighbours.length; step++) {
            nibblePairs[step] = (1L << (4 * (step / MOVES))) | (1L << (4 * neighbours[step]));
            for (int home = 0; home < cells && neighbours[step] != EDGE; home++) {
                changes[step * cells + home] = (byte) (distance(step / MOVES, home) - distance(neighbours[step], home));
            }
        }
    }

    static Grid of(int rows, int columns) {
        return KNOWN.computeIfAbsent(rows << Short.SIZE | columns, size -> new Grid(rows, columns));
    }

    static int inverse(int move) {
        return move ^ 1;
    }

    int distance(int from, int to) {
        return Math.abs(rowOf[from] - rowOf[to]) + Math.abs(columnOf[from] - columnOf[to]);
    }

    /** A cell's place along the path that runs right on even rows and left on odd ones. It is its own inverse. */
    int snake(int cell) {
        return rowOf[cell] % 2 == 0 ? cell : rowOf[cell] * columns + columns - 1 - columnOf[cell];
    }
}
