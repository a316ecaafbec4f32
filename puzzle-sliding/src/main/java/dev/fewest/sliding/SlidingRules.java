package dev.fewest.sliding;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state lists each cell's tile, row by row, with 0 for the blank. A move is the way that the blank travels. */
record SlidingRules(int rows, int columns) implements Rules {
    static final int UP = 0;
    static final int DOWN = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int MAX_SIDE = 16;

    private static final String[] MOVE_NAMES = {"U", "D", "L", "R"};

    /** By the number of cells, filled on first use. A race only makes an equal, immutable shape twice. */
    private static final @Nullable Shape[] SHAPES = new Shape[MAX_SIDE * MAX_SIDE + 1];

    static int inverse(int move) {
        return move ^ 1;
    }

    static int blankCell(int[] state) {
        int cell = 0;
        while (state[cell] != 0) {
            cell++;
        }
        return cell;
    }

    int cells() {
        return rows * columns;
    }

    SlidingRules transposed() {
        return new SlidingRules(/* rows= */ columns, /* columns= */ rows);
    }

    /** The fewest steps between two cells. */
    int steps(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    @Override
    public Shape shape() {
        Shape shape = SHAPES[cells()];
        if (shape == null) {
            shape = Shape.permutation(cells());
            SHAPES[cells()] = shape;
        }
        return shape;
    }

    @Override
    public void moves(int[] state, Moves out) {
        moves(state, out, false);
    }

    /** If the tiles are {@code heavy}, a move costs its tile's number. */
    void moves(int[] state, Moves out, boolean heavy) {
        int blank = blankCell(state);
        int column = blank % columns;
        if (blank >= columns) {
            slide(out.add(UP, heavy ? state[blank - columns] : 1), blank, blank - columns);
        }
        if (blank + columns < state.length) {
            slide(out.add(DOWN, heavy ? state[blank + columns] : 1), blank, blank + columns);
        }
        if (column > 0) {
            slide(out.add(LEFT, heavy ? state[blank - 1] : 1), blank, blank - 1);
        }
        if (column < columns - 1) {
            slide(out.add(RIGHT, heavy ? state[blank + 1] : 1), blank, blank + 1);
        }
    }

    private static void slide(int[] next, int blank, int cell) {
        next[blank] = next[cell];
        next[cell] = 0;
    }

    @Override
    public String moveName(int[] state, int move) {
        return MOVE_NAMES[move];
    }

    /** Moves may run together, as in {@code RDDL}. */
    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return typed.stream()
                .flatMap(word ->
                        word.matches("[UDLRudlr]+") ? word.chars().mapToObj(Character::toString) : Stream.of(word))
                .toList();
    }

    @Override
    public String print(int[] state) {
        StringBuilder text = new StringBuilder().append(state[0]);
        for (int cell = 1; cell < state.length; cell++) {
            text.append(cell % columns == 0 ? '/' : ' ').append(state[cell]);
        }
        return text.toString();
    }

    // Written out, because a record's own versions bootstrap method handles, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SlidingRules that && rows == that.rows && columns == that.columns;
    }

    @Override
    public int hashCode() {
        return rows * MAX_SIDE + columns;
    }

    /** The size as {@code --size} spells it. */
    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
