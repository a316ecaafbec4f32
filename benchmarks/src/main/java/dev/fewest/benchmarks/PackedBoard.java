package dev.fewest.benchmarks;

import dev.fewest.api.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The peers' 15-puzzle state: one word, with the Manhattan distance carried from move to move. */
record PackedBoard(long cells, int blank, int manhattan) {
    private static final int SIDE = 4;

    /** By cell, the cells next to it. */
    static final List<int[]> NEIGHBOURS = IntStream.range(0, SIDE * SIDE)
            .mapToObj(cell -> IntStream.range(0, SIDE * SIDE)
                    .filter(other -> steps(cell, other) == 1)
                    .toArray())
            .toList();

    /** Renames each tile to its cell in the goal, so that the goal need not be carried along. */
    static PackedBoard of(Problem problem) {
        int[] start = problem.start();
        int[] goal = problem.goals().orElseThrow().get(0);
        if (start.length != SIDE * SIDE) {
            throw new IllegalArgumentException("the peers take 4x4 boards only: " + problem.source());
        }
        int[] homes = new int[goal.length];
        for (int cell = 0; cell < goal.length; cell++) {
            homes[goal[cell]] = cell;
        }
        long cells = 0;
        int blank = 0;
        int manhattan = 0;
        for (int cell = 0; cell < start.length; cell++) {
            if (start[cell] == 0) {
                blank = cell;
            } else {
                cells |= (long) homes[start[cell]] << (SIDE * cell);
                manhattan += steps(cell, homes[start[cell]]);
            }
        }
        return new PackedBoard(cells, blank, manhattan);
    }

    PackedBoard slideFrom(int cell) {
        int home = (int) (cells >>> (SIDE * cell)) & 15;
        return new PackedBoard(
                cells ^ ((long) home << (SIDE * cell)) ^ ((long) home << (SIDE * blank)),
                cell,
                manhattan + steps(blank, home) - steps(cell, home));
    }

    private static int steps(int from, int to) {
        return Math.abs((from >> 2) - (to >> 2)) + Math.abs((from & 3) - (to & 3));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedBoard that && cells == that.cells && blank == that.blank;
    }

    /** Mixed well: folding the word in half, as {@code Long} does, makes boards collide. */
    @Override
    public int hashCode() {
        return (int) (((cells ^ (cells >>> 29)) * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
