package dev.fewest.engines.internal.sweep;

import dev.fewest.api.GridStepper;
import java.util.Arrays;

/**
 * Finds the next layer among 64 rows of codes at once. The rows that a move leads to are transposed, so that each column
 * is one word and the move is one look-up for 64 states. For one thread.
 */
final class GridMoves {
    static final int ROWS = Long.SIZE;

    private final GridStepper stepper;
    private final Marks marks;
    private final int rows;
    private final int width;
    private final int wordsPerRow;
    /** For each move and transposed word, the word of the column that the move leads to. */
    private final int[][] targets;
    /** The last word stays 0, for the columns past the width. */
    private final long[] neighbours;

    private final long[] touching;
    /** For each group, its rows of the current layer. Each row is read once for each move, so it is unpacked once. */
    private final long[][] layer;

    GridMoves(GridStepper stepper, Marks marks, long codes, long[][] layer) {
        this.layer = layer;
        this.stepper = stepper;
        this.marks = marks;
        width = stepper.columnsAfter(0).length;
        rows = (int) (codes / width);
        wordsPerRow = (width - 1) / Long.SIZE + 1;
        touching = new long[ROWS * wordsPerRow];
        neighbours = new long[touching.length + 1];
        targets = new int[stepper.maxMoves()][touching.length];
        for (int move = 0; move < targets.length; move++) {
            Arrays.fill(targets[move], touching.length);
            int[] after = stepper.columnsAfter(move);
            for (int column = 0; column < width; column++) {
                targets[move][wordOf(column)] = wordOf(after[column]);
            }
        }
    }

    /** Whether the grid is large enough both ways to fill the words. */
    static boolean suits(GridStepper stepper, long codes) {
        int width = stepper.columnsAfter(0).length;
        return width >= Long.SIZE / 2 && codes / width >= ROWS / 2;
    }

    /** How many groups of rows there are. */
    static int groups(GridStepper stepper, long codes) {
        return (int) ((codes / stepper.columnsAfter(0).length - 1) / ROWS + 1);
    }

    /** A word holds 64 columns as {@link Marks} gives them: 32 in the even bits, and the next 32 in the odd ones. */
    private int wordOf(int column) {
        int bit = 2 * (column % Marks.CODES_PER_WORD) + column / Marks.CODES_PER_WORD % 2;
        return bit * wordsPerRow + column / Long.SIZE;
    }

    /** How many words a group of rows takes. */
    static int wordsPerGroup(GridStepper stepper) {
        return ROWS * ((stepper.columnsAfter(0).length - 1) / Long.SIZE + 1);
    }

    /** Copies the group's rows of the current layer. Every group is unpacked before any is admitted. */
    void unpack(int group) {
        for (int row = group * ROWS; row < Math.min(rows, (group + 1) * ROWS); row++) {
            marks.readLayer((long) row * width, layer[group], row % ROWS * wordsPerRow, wordsPerRow);
        }
    }

    /** Puts the group's unseen codes that have a neighbour in the layer into the next one, and returns how many. */
    int admit(int group) {
        int first = group * ROWS;
        int count = Math.min(ROWS, rows - first);
        Arrays.fill(touching, 0);
        for (int move = 0; move < targets.length; move++) {
            for (int row = 0; row < count; row++) {
                int after = stepper.rowAfter(move, first + row);
                System.arraycopy(
                        layer[after / ROWS], after % ROWS * wordsPerRow, neighbours, row * wordsPerRow, wordsPerRow);
            }
            transpose(neighbours);
            gather(targets[move]);
        }
        transpose(touching);
        int found = 0;
        for (int row = 0; row < count; row++) {
            for (int word = 0; word < wordsPerRow; word++) {
                found += marks.admit(
                        (long) (first + row) * width + (long) word * Long.SIZE, touching[row * wordsPerRow + word]);
            }
        }
        return found;
    }

    private void gather(int[] from) {
        for (int word = 0; word < from.length; word++) {
            touching[word] |= neighbours[from[word]];
        }
    }

    /** Transposes each square of 64 by 64 bits, by swapping ever smaller quarters. */
    private void transpose(long[] words) {
        long mask = 0xFFFF_FFFFL;
        for (int half = ROWS / 2; half > 0; half /= 2, mask ^= mask << half) {
            int apart = half * wordsPerRow;
            for (int start = 0; start < touching.length; start += 2 * apart) {
                swap(words, start, apart, half, mask);
            }
        }
    }

    private static void swap(long[] words, int start, int apart, int half, long mask) {
        for (int word = start; word < start + apart; word++) {
            long upper = words[word];
            long lower = words[word + apart];
            long differing = ((upper >>> half) ^ lower) & mask;
            words[word] = upper ^ (differing << half);
            words[word + apart] = lower ^ differing;
        }
    }
}
