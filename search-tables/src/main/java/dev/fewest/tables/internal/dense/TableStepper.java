package dev.fewest.tables.internal.dense;

import dev.fewest.api.Stepper;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Ranking;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Moves on a code of two parts, such as an arrangement and its twists, with one look-up for each. It serves moves that are
 * always legal. Immutable, so threads share it.
 */
final class TableStepper implements Stepper {
    private static final int MOST_ENTRIES = 1 << 21;

    private final Model model;
    private final int[] ids;
    private final int lowSize;
    private final int[] high;
    private final int[] low;
    private final boolean undirected;

    private TableStepper(Model model, List<Coordinate> highPart, List<Coordinate> lowPart) {
        this.model = model;
        ids = IntStream.range(0, model.moves()).toArray();
        high = tableOf(highPart);
        low = tableOf(lowPart);
        lowSize = low.length / ids.length;
        undirected = IntStream.of(ids)
                .allMatch(move ->
                        IntStream.of(ids).anyMatch(back -> undoes(high, back, move) && undoes(low, back, move)));
    }

    /** Empty unless the coordinates can be cut between two tracks into parts that are small enough. */
    static Optional<Stepper> of(Model model, List<Coordinate> digits) {
        if (digits.stream()
                .flatMapToInt(digit -> IntStream.of(digit.next()))
                .anyMatch(to -> to == Coordinate.ILLEGAL)) {
            return Optional.empty();
        }
        int best = 0;
        for (int cut = 1; cut < digits.size(); cut++) {
            if (digits.get(cut).track() != digits.get(cut - 1).track() && larger(digits, cut) < larger(digits, best)) {
                best = cut;
            }
        }
        return larger(digits, best) * model.moves() > MOST_ENTRIES
                ? Optional.empty()
                : Optional.of(new TableStepper(model, digits.subList(0, best), digits.subList(best, digits.size())));
    }

    private static double larger(List<Coordinate> digits, int cut) {
        return Math.max(Ranking.sizeOf(digits.subList(0, cut)), Ranking.sizeOf(digits.subList(cut, digits.size())));
    }

    private int[] tableOf(List<Coordinate> part) {
        RankStepper stepper = new RankStepper(model, part);
        int[] table = new int[((int) Ranking.sizeOf(part)) * ids.length];
        long[] codes = new long[ids.length];
        int[] moves = new int[ids.length];
        for (int row = 0; row < table.length; row += ids.length) {
            stepper.step(row / ids.length, codes, moves);
            for (int move = 0; move < ids.length; move++) {
                table[row + move] = (int) codes[move];
            }
        }
        return table;
    }

    private boolean undoes(int[] table, int back, int move) {
        for (int row = 0; row < table.length; row += ids.length) {
            if (table[row + move] < 0 || table[table[row + move] * ids.length + back] * ids.length != row) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int maxMoves() {
        return ids.length;
    }

    @Override
    public long cost(int move) {
        return model.cost(move);
    }

    @Override
    public boolean isUndirected() {
        return undirected;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        int highValue = (int) (code / lowSize);
        int highRow = highValue * ids.length;
        int lowRow = (int) (code - (long) highValue * lowSize) * ids.length;
        for (int move = 0; move < ids.length; move++) {
            codes[move] = (long) high[highRow + move] * lowSize + low[lowRow + move];
        }
        System.arraycopy(ids, 0, moves, 0, ids.length);
        return ids.length;
    }
}
