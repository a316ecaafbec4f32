package dev.fewest.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A level as it is drawn: a grid of squares, numbered row by row, each with some marks. */
final class Level {
    static final int GOAL = 1;
    static final int BOX = 2;
    static final int PLAYER = 4;
    static final int WALL = 8;

    /** Left, up, right and down. */
    static final int DIRECTIONS = 4;

    /** The XSB character for each set of marks; a question mark where there is none. */
    static final String SYMBOLS = " .$*@+??#";

    private final int width;
    private final int[] marks;

    /** An empty grid. */
    Level(int width, int height) {
        this(width, new int[width * height]);
    }

    private Level(int width, int[] marks) {
        this.width = width;
        this.marks = marks;
    }

    int width() {
        return width;
    }

    int height() {
        return marks.length / width;
    }

    IntStream squares() {
        return IntStream.range(0, marks.length);
    }

    /** Whether the square has any of the marks. */
    boolean has(int square, int anyOf) {
        return (marks[square] & anyOf) != 0;
    }

    int[] squaresWith(int anyOf) {
        return squares().filter(square -> has(square, anyOf)).toArray();
    }

    void toggle(int square, int mark) {
        marks[square] ^= mark;
    }

    Level copy() {
        return new Level(width, marks.clone());
    }

    boolean isOnEdge(int square) {
        return square < width || square >= marks.length - width || square % width == 0 || square % width == width - 1;
    }

    /** The next square, or -1 past the edge. */
    int beside(int square, int direction) {
        int stride = direction % 2 == 0 ? 1 : width;
        int next = direction < 2 ? square - stride : square + stride;
        return next < 0 || next >= marks.length || (direction % 2 == 0 && next / width != square / width) ? -1 : next;
    }

    /** The squares that the player could walk to if there were no boxes; a walk ends at the edge. */
    boolean[] enclosed() {
        return reachedFrom(squaresWith(PLAYER), square -> !isOnEdge(square));
    }

    /** A copy without decoration: what lies outside the walls, and boxes on goals that the player cannot get to. */
    Level undecorated() {
        boolean[] enclosed = enclosed();
        boolean[] outside = reachedFrom(
                squares()
                        .filter(square -> isOnEdge(square) && !has(square, WALL))
                        .toArray(),
                square -> true);
        Level bare = copy();
        squares()
                .filter(square -> outside[square] || (!enclosed[square] && marks[square] == (BOX | GOAL)))
                .forEach(square -> bare.marks[square] = 0);
        return bare;
    }

    private boolean[] reachedFrom(int[] first, IntPredicate leadsOn) {
        boolean[] reached = new boolean[marks.length];
        Arrays.stream(first).forEach(square -> reached[square] = true);
        int[] queue = Arrays.copyOf(first, marks.length);
        int size = first.length;
        for (int head = 0; head < size; head++) {
            for (int direction = 0; direction < DIRECTIONS && leadsOn.test(queue[head]); direction++) {
                int next = beside(queue[head], direction);
                if (next >= 0 && !reached[next] && !has(next, WALL)) {
                    reached[next] = true;
                    queue[size++] = next;
                }
            }
        }
        return reached;
    }

    /** The squares on the edge that the player could walk to. A proper level has none. */
    int[] gaps() {
        boolean[] enclosed = enclosed();
        return squares().filter(square -> enclosed[square] && isOnEdge(square)).toArray();
    }

    String place(int square) {
        return "row " + (square / width + 1) + ", column " + (square % width + 1);
    }

    /** The rows in XSB. */
    List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < marks.length; first += width) {
            StringBuilder row = new StringBuilder();
            for (int square = first; square < first + width; square++) {
                row.append(SYMBOLS.charAt(marks[square]));
            }
            rows.add(row.toString().stripTrailing());
        }
        return rows;
    }

    /** The level as one word. Floor is an underscore, since a leading hyphen would look like a flag. */
    String oneLine() {
        return String.join("|", rows()).replace(' ', '_');
    }
}
