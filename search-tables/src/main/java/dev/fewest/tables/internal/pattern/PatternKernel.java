package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Problem;
import dev.fewest.tables.internal.compiled.DeclaredKernel;
import java.util.Arrays;

/** Moves the coordinates beside the state, and looks up only the patterns that a move touches. */
final class PatternKernel extends DeclaredKernel {
    private final CoordinateMoves coordinateMoves;
    private final PatternEstimator estimator;
    private int[][] rows;
    /** The depth from which the states on the stack have coordinates. */
    private int readableFrom;

    PatternKernel(Problem problem, CoordinateMoves coordinateMoves, PatternEstimator estimator) {
        super(problem, coordinateMoves.moves);
        this.coordinateMoves = coordinateMoves;
        this.estimator = estimator;
        rows = new int[][] {estimator.newRow(), estimator.newRow()};
    }

    @Override
    public int load(int[] state) {
        reset(state);
        return readAnew(state, 0);
    }

    @Override
    public int advance(int move, int limit) {
        if (!moves.isLegal(move, state())) {
            return NEVER;
        }
        int estimate = depth < readableFrom ? readAnew(child(move), depth + 1) : follow(move, limit);
        if (estimate <= limit) {
            child(move);
            descend();
            if (depth + 1 == rows.length) {
                rows = Arrays.copyOf(rows, 2 * rows.length);
                Arrays.setAll(rows, level -> level <= depth ? rows[level] : estimator.newRow());
            }
        }
        return estimate;
    }

    private int follow(int move, int limit) {
        int[] row = rows[depth + 1];
        System.arraycopy(rows[depth], 0, row, 0, row.length);
        return narrowed(estimator.update(row, coordinateMoves.apply(move, state(), row, estimator.dependants), limit));
    }

    private int readAnew(int[] state, int level) {
        if (!estimator.read(state, rows[level])) {
            readableFrom = level + 1;
            return 0;
        }
        long estimate = estimator.fill(rows[level]);
        // A dead end ends the look-ups early, so its entries cannot be built on.
        readableFrom = estimate == PatternEstimator.DEAD_END ? level + 1 : level;
        return narrowed(estimate);
    }
}
