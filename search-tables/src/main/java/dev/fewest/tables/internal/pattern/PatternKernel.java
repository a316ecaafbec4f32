package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Problem;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.compiled.DeclaredKernel;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import java.util.Arrays;

/** Moves the coordinates by table beside the state, and looks up only the patterns that a move touches. */
final class PatternKernel extends DeclaredKernel {
    private final PatternEstimator estimator;
    private final int[][] next;
    private int[][] values;
    private int[][] entries;
    /** The depth from which the states on the stack have coordinates. */
    private int readableFrom;

    PatternKernel(Problem problem, CompiledMoves moves, Model model, PatternEstimator estimator) {
        super(problem, moves);
        this.estimator = estimator;
        next = model.coordinates().stream().map(Coordinate::next).toArray(int[][]::new);
        values = new int[2][next.length];
        entries = new int[2][estimator.lookups()];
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
            if (depth + 1 == values.length) {
                makeRoom();
            }
        }
        return estimate;
    }

    private int follow(int move, int limit) {
        int[] before = values[depth];
        int[] after = values[depth + 1];
        int count = moves.count();
        long changed = 0;
        for (int index = 0; index < next.length; index++) {
            int value = next[index][before[index] * count + move];
            after[index] = value;
            changed |= (long) (-(value ^ before[index]) >>> (Integer.SIZE - 1)) << index;
        }
        return narrowed(estimator.update(after, changed, entries[depth], entries[depth + 1], limit));
    }

    private int readAnew(int[] state, int level) {
        if (!estimator.read(state, values[level])) {
            readableFrom = level + 1;
            return 0;
        }
        long estimate = estimator.update(
                values[level], PatternEstimator.ALL_CHANGED, entries[level], entries[level], Long.MAX_VALUE);
        // A dead end ends the look-ups early, so its entries cannot be built on.
        readableFrom = estimate == PatternEstimator.DEAD_END ? level + 1 : level;
        return narrowed(estimate);
    }

    private void makeRoom() {
        values = Arrays.copyOf(values, 2 * values.length);
        entries = Arrays.copyOf(entries, values.length);
        for (int level = depth + 1; level < values.length; level++) {
            values[level] = new int[next.length];
            entries[level] = new int[estimator.lookups()];
        }
    }
}
