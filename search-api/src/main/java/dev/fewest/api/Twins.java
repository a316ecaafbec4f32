package dev.fewest.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says in one line which states are alike, for {@link Problem.Builder#canonical}. Immutable.
 *
 * <pre>{@code
 * .canonical(Twins.blocks(0, 4 * tubes, 4))            // tubes of four slots each
 * .canonical(Twins.slots(2, 6).and(Twins.slots(6, 10))) // two sets of like pieces
 * .canonical(Twins.grid("-o-/ooo/-o-"))                 // a board, turned or mirrored
 * }</pre>
 *
 * <p>Each promises that neither the moves nor the goal can tell such states apart. {@code fewest check puzzle} tests
 * that, and suggests a line where it finds one that holds.
 */
public final class Twins implements UnaryOperator<int[]> {
    private static final int SYMMETRIES_OF_A_SQUARE = 8;

    private final UnaryOperator<int[]> least;

    private Twins(UnaryOperator<int[]> least) {
        this.least = least;
    }

    /** The slots from {@code from} up to, but not including, {@code to} are interchangeable. */
    public static Twins slots(int from, int to) {
        return blocks(from, to, 1);
    }

    /** The slots from {@code from} up to, but not including, {@code to} are interchangeable blocks of this length. */
    public static Twins blocks(int from, int to, int length) {
        if (from < 0 || to < from || length < 1 || (to - from) % length != 0) {
            throw new IllegalArgumentException(
                    "the slots from " + from + " up to " + to + " are no whole number of blocks of " + length);
        }
        return new Twins(state -> sortBlocks(state, from, to, length));
    }

    /** The first slots are the cells of a rectangle, row by row, which may be mirrored, and turned onto itself. */
    public static Twins grid(int rows, int columns) {
        return grid(String.join("/", Collections.nCopies(rows, "o".repeat(columns))));
    }

    /**
     * The first slots are the cells of a board, row by row, which may be turned or mirrored in each way that keeps its
     * drawing. So a cell with a character of its own, such as the goal, stays where it is.
     *
     * @param drawing rows of one length between slashes, with a hyphen where there is no cell
     */
    public static Twins grid(String drawing) {
        String[] rows = drawing.split("/", -1);
        if (rows[0].isEmpty() || Stream.of(rows).anyMatch(row -> row.length() != rows[0].length())) {
            throw new IllegalArgumentException(
                    "draw rows of one length between slashes, such as -o-/ooo/-o-, not '" + drawing + "'");
        }
        int[][] symmetries = IntStream.range(0, SYMMETRIES_OF_A_SQUARE)
                .mapToObj(way -> symmetry(String.join("", rows), rows[0].length(), way))
                .flatMap(Optional::stream)
                .toArray(int[][]::new);
        return new Twins(state -> leastImage(state, symmetries));
    }

    /** Both kinds of twins. They are about different slots, or these lie within the blocks of {@code others}. */
    public Twins and(Twins others) {
        return new Twins(state -> others.apply(apply(state)));
    }

    /** The least of the state's twins, in lexicographic order. It may overwrite the state. */
    @Override
    public int[] apply(int[] state) {
        return least.apply(state);
    }

    /** An insertion sort, since a move from a sorted state leaves few blocks out of place. */
    private static int[] sortBlocks(int[] state, int from, int to, int length) {
        for (int next = from + length; next < to; next += length) {
            for (int at = next; at > from && precedes(state, at, at - length, length); at -= length) {
                for (int slot = at; slot < at + length; slot++) {
                    int value = state[slot];
                    state[slot] = state[slot - length];
                    state[slot - length] = value;
                }
            }
        }
        return state;
    }

    private static boolean precedes(int[] state, int block, int other, int length) {
        int at = 0;
        while (at < length - 1 && state[block + at] == state[other + at]) {
            at++;
        }
        return state[block + at] < state[other + at];
    }

    /** Images are compared in place, up to their first difference, and only the least is written out. */
    private static int[] leastImage(int[] state, int[][] symmetries) {
        int[] best = symmetries[0];
        for (int way = 1; way < symmetries.length; way++) {
            int[] other = symmetries[way];
            int at = 0;
            while (at < best.length && state[other[at]] == state[best[at]]) {
                at++;
            }
            if (at < best.length && state[other[at]] < state[best[at]]) {
                best = other;
            }
        }
        int[] image = state.clone();
        for (int at = 0; at < best.length; at++) {
            image[at] = state[best[at]];
        }
        return image;
    }

    /**
     * The slot that each slot takes its value from, if that keeps the drawing. The three bits of {@code way} mirror the
     * rows, mirror the columns, and exchange the two.
     */
    private static Optional<int[]> symmetry(String marks, int width, int way) {
        int height = marks.length() / width;
        boolean transposed = (way & 4) != 0;
        if (transposed && width != height) {
            return Optional.empty();
        }
        int[] cells = IntStream.range(0, marks.length())
                .filter(at -> marks.charAt(at) != '-')
                .toArray();
        int[] sources = new int[cells.length];
        for (int slot = 0; slot < cells.length; slot++) {
            int row = (way & 1) == 0 ? cells[slot] / width : height - 1 - cells[slot] / width;
            int column = (way & 2) == 0 ? cells[slot] % width : width - 1 - cells[slot] % width;
            int source = transposed ? column * width + row : row * width + column;
            if (marks.charAt(source) != marks.charAt(cells[slot])) {
                return Optional.empty();
            }
            sources[slot] = Arrays.binarySearch(cells, source);
        }
        return Optional.of(sources);
    }
}
