package dev.fewest.sliding;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state lists each cell's tile, row by row, with 0 for the blank. A move is the way that the blank travels.
 *
 * @param heavy whether a move costs the number of the tile that slides
 */
record SlidingRules(Size size, boolean heavy) implements Rules {
    private static final int UP = 0;
    private static final int DOWN = 1;
    private static final int LEFT = 2;
    private static final int RIGHT = 3;
    private static final String[] MOVE_NAMES = {"U", "D", "L", "R"};

    /** By the number of cells, filled on first use. A race only makes an equal, immutable shape twice. */
    private static final @Nullable Shape[] SHAPES = new Shape[Size.MAX_SIDE * Size.MAX_SIDE + 1];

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

    @Override
    public Shape shape() {
        Shape shape = SHAPES[size.cells()];
        if (shape == null) {
            shape = Shape.permutation(size.cells());
            SHAPES[size.cells()] = shape;
        }
        return shape;
    }

    @Override
    public void moves(int[] state, Moves out) {
        int columns = size.columns();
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
        return size.print(state);
    }

    @Override
    public boolean unitCosts() {
        return !heavy;
    }

    // Written out for a quick start, as Size's are.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SlidingRules that && size.equals(that.size) && heavy == that.heavy;
    }

    @Override
    public int hashCode() {
        return 2 * size.hashCode() + (heavy ? 1 : 0);
    }
}
