package dev.fewest.tables.internal.dense;

import dev.fewest.api.GridStepper;
import dev.fewest.api.Stepper;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Ranking;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Moves on a code of two parts, such as an arrangement and its twists, with one look-up for each. Immutable, so threads
 * share it.
 */
final class TableStepper implements GridStepper {
    private static final int MOST_ENTRIES = 1 << 21;

    private final Model model;
    /** For each move and value of a part, its value after the move. */
    private final int[][] high;

    private final int[][] low;
    private final int lowSize;

    private TableStepper(Model model, List<Coordinate> highPart, List<Coordinate> lowPart) {
        this.model = model;
        high = tablesOf(highPart);
        low = tablesOf(lowPart);
        lowSize = low[0].length;
    }

    /** Empty unless each move is always legal and has an inverse, and the digits part between tracks into small halves. */
    static Optional<Stepper> of(Model model, List<Coordinate> digits) {
        int best = 0;
        for (int cut = 1; cut < digits.size(); cut++) {
            if (digits.get(cut).track() != digits.get(cut - 1).track() && larger(digits, cut) < larger(digits, best)) {
                best = cut;
            }
        }
        if (larger(digits, best) * model.moves() > MOST_ENTRIES || !model.hasInversesOn(digits, () -> {})) {
            return Optional.empty();
        }
        return Optional.of(new TableStepper(model, digits.subList(0, best), digits.subList(best, digits.size())))
                .filter(TableStepper::neverClashes)
                .map(Stepper.class::cast);
    }

    private static double larger(List<Coordinate> digits, int cut) {
        return Math.max(Ranking.sizeOf(digits.subList(0, cut)), Ranking.sizeOf(digits.subList(cut, digits.size())));
    }

    private boolean neverClashes() {
        return Stream.of(high, low)
                .flatMap(Arrays::stream)
                .flatMapToInt(Arrays::stream)
                .noneMatch(value -> value == Ranking.CLASH);
    }

    private int[][] tablesOf(List<Coordinate> part) {
        RankStepper stepper = new RankStepper(model, part);
        int[][] tables = new int[model.moves()][(int) Ranking.sizeOf(part)];
        long[] codes = new long[tables.length];
        int[] moves = new int[tables.length];
        for (int value = 0; value < tables[0].length; value++) {
            stepper.step(value, codes, moves);
            for (int move = 0; move < tables.length; move++) {
                tables[move][value] = (int) codes[move];
            }
        }
        return tables;
    }

    @Override
    public int maxMoves() {
        return high.length;
    }

    @Override
    public long cost(int move) {
        return model.cost(move);
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        int highValue = (int) (code / lowSize);
        int lowValue = (int) (code - (long) highValue * lowSize);
        for (int move = 0; move < high.length; move++) {
            codes[move] = (long) high[move][highValue] * lowSize + low[move][lowValue];
            moves[move] = move;
        }
        return high.length;
    }

    @Override
    public int rowAfter(int move, int row) {
        return high[move][row];
    }

    @Override
    public int[] columnsAfter(int move) {
        return low[move];
    }
}
