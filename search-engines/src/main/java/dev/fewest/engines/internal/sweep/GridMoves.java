package dev.fewest.engines.internal.sweep;

import dev.fewest.api.GridStepper;

/** Finds the next layer a row of codes at a time. It is given the codes of one block, in order. For one thread. */
final class GridMoves {
    private final GridStepper stepper;
    private final Marks marks;
    private final int width;
    private final int[] columns;
    private final int[] chosen;
    private final long[] children;
    private int row;

    GridMoves(GridStepper stepper, Marks marks, int mostCodes) {
        this.stepper = stepper;
        this.marks = marks;
        width = stepper.columnsAfter(0).length;
        columns = new int[Math.min(width, mostCodes)];
        chosen = new int[columns.length];
        children = new long[columns.length];
    }

    int moves() {
        return stepper.maxMoves();
    }

    /** Puts the unseen successors of the codes into the next layer, and returns how many. */
    int expand(long[] codes, int count) {
        int found = 0;
        for (int from = 0, inRow = 0; from < count; from += inRow) {
            inRow = takeRow(codes, from, count);
            for (int move = 0; move < moves(); move++) {
                int[] after = stepper.columnsAfter(move);
                long target = (long) stepper.rowAfter(move, row) * width;
                int unseen = marks.select(target, after, Marks.UNSEEN, columns, inRow, chosen);
                for (int index = 0; index < unseen; index++) {
                    children[index] = target + after[chosen[index]];
                }
                found += marks.admitUnseen(children, unseen);
            }
        }
        return found;
    }

    /** Keeps the codes that have no neighbour in the current layer, and returns how many. */
    int keepApart(long[] codes, int count) {
        int kept = 0;
        for (int from = 0, inRow = 0; from < count; from += inRow) {
            inRow = takeRow(codes, from, count);
            int left = inRow;
            for (int move = 0; move < moves() && left > 0; move++) {
                long target = (long) stepper.rowAfter(move, row) * width;
                left = marks.select(target, stepper.columnsAfter(move), marks.outsideLayer(), columns, left, columns);
            }
            for (int index = 0; index < left; index++) {
                codes[kept++] = (long) row * width + columns[index];
            }
        }
        return kept;
    }

    /** Lists the columns of the codes that share the first one's row, and returns how many. */
    private int takeRow(long[] codes, int from, int end) {
        row = (int) (codes[from] / width);
        long first = (long) row * width;
        int count = 0;
        for (; from + count < end && codes[from + count] < first + width; count++) {
            columns[count] = (int) (codes[from + count] - first);
        }
        return count;
    }
}
