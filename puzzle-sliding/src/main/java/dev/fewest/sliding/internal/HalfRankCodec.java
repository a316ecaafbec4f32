package dev.fewest.sliding.internal;

import dev.fewest.api.Codec;
import dev.fewest.api.Stepper;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a board by its blank's cell, then by half the lexicographic rank of its tiles in reading order. Ranks 2r and
 * 2r + 1 differ by one swap, so only one of them is in this half of the boards.
 *
 * <p>A sideways move keeps the order of the tiles. An upright one carries a tile past the cells between, which changes
 * only the Lehmer digits there; a digit counts the smaller tiles that come later.
 */
final class HalfRankCodec implements Codec {
    private static final int MOST_TABULATED = 20_160;
    private static final Map<List<Object>, HalfRankCodec> KNOWN = new ConcurrentHashMap<>();

    private final Grid grid;
    private final int half;
    private final int tiles;
    private final long[] weights;

    /**
     * By position: 2^64 over its radix, rounded up, so that a quick multiplication stands in for a division. That is
     * exact while the dividend times the radix is below 2^64, and here it is at most 3 * 20! / 2.
     */
    private final long[] reciprocals;

    private final long ranksPerBlank;
    private final @Nullable Stepper tabulated;

    private HalfRankCodec(Grid grid, int half) {
        this.grid = grid;
        this.half = half;
        tiles = grid.cells - 1;
        weights = new long[tiles];
        reciprocals = new long[tiles];
        long factorial = 1;
        for (int position = tiles - 1; position >= 0; position--) {
            weights[position] = factorial;
            reciprocals[position] = Long.divideUnsigned(-1L, tiles - position) + 1;
            factorial *= tiles - position;
        }
        ranksPerBlank = factorial / 2;
        long size = ranksPerBlank * grid.cells;
        tabulated = size <= MOST_TABULATED ? new TabulatedStepper(new DigitStepper(), (int) size) : null;
    }

    static HalfRankCodec of(Grid grid, int half) {
        return KNOWN.computeIfAbsent(List.of(grid, half), key -> new HalfRankCodec(grid, half));
    }

    /** 0 or 1; no move changes it. */
    static int halfOf(Grid grid, int[] board) {
        int parity = 0;
        int earlier = 0;
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] == 0) {
                parity += rowParity(grid, cell);
            } else {
                parity += Integer.bitCount(earlier >>> board[cell]);
                earlier |= 1 << board[cell];
            }
        }
        return parity & 1;
    }

    /** Each row that the blank descends carries a tile past all but one column. */
    private static int rowParity(Grid grid, int blank) {
        return grid.rowOf[blank] * (grid.columns - 1);
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public OptionalLong denseSize() {
        return OptionalLong.of(ranksPerBlank * grid.cells);
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        long rank = 0;
        int later = (1 << grid.cells) - 2;
        int position = 0;
        int blank = 0;
        for (int cell = 0; cell < state.length; cell++) {
            if (state[cell] == 0) {
                blank = cell;
            } else {
                later ^= 1 << state[cell];
                rank += weights[position++] * Integer.bitCount(later & ((1 << state[cell]) - 1));
            }
        }
        codes[offset] = blank * ranksPerBlank + rank / 2;
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        int blank = digitsOf(codes[offset], state);
        int unused = (1 << grid.cells) - 2;
        for (int position = 0; position < tiles; position++) {
            int candidates = unused;
            for (int skipped = 0; skipped < state[position]; skipped++) {
                candidates &= candidates - 1;
            }
            state[position] = Integer.numberOfTrailingZeros(candidates);
            unused ^= 1 << state[position];
        }
        System.arraycopy(state, blank, state, blank + 1, tiles - blank);
        state[blank] = 0;
    }

    /** Fills in the Lehmer digits of the tiles, and returns the blank's cell. */
    private int digitsOf(long code, int[] digits) {
        long rest = code;
        int parity = half;
        for (int position = tiles - 3; position >= 0; position--) {
            long quotient = Math.multiplyHigh(rest, reciprocals[position]);
            digits[position] = (int) (rest - quotient * (tiles - position));
            parity += digits[position];
            rest = quotient;
        }
        int blank = (int) rest;
        digits[tiles - 2] = (parity + rowParity(grid, blank)) & 1;
        digits[tiles - 1] = 0;
        return blank;
    }

    @Override
    public Optional<Stepper> stepper() {
        return Optional.of(tabulated == null ? new DigitStepper() : tabulated);
    }

    private final class DigitStepper implements Stepper {
        private final int[] digits = new int[tiles];

        @Override
        public int maxMoves() {
            return Grid.MOVES;
        }

        @Override
        public int step(long code, long[] codes, int[] moves) {
            int blank = digitsOf(code, digits);
            int count = 0;
            for (int move = 0; move < Grid.MOVES; move++) {
                int from = grid.neighbours[blank * Grid.MOVES + move];
                if (from != Grid.EDGE) {
                    long change = move == Grid.UP
                            ? carryForward(from, blank - 1)
                            : move == Grid.DOWN ? carryBack(from - 1, blank) : 0;
                    codes[count] = code + (from - blank) * ranksPerBlank + ((digits[tiles - 2] + change) >> 1);
                    moves[count++] = move;
                }
            }
            return count;
        }

        /** The change in rank when a tile moves to a later position. A swap makes digits a, b into b + 1, a or b, a - 1. */
        private long carryForward(int from, int to) {
            long change = 0;
            int carried = digits[from];
            for (int position = from; position < to; position++) {
                int passed = digits[position + 1];
                int larger = (passed - carried) >>> (Integer.SIZE - 1);
                change += (passed + 1 - larger - digits[position]) * weights[position];
                carried -= larger;
            }
            return change + (carried - digits[to]) * weights[to];
        }

        private long carryBack(int from, int to) {
            long change = 0;
            int carried = digits[from];
            for (int position = from; position > to; position--) {
                int passed = digits[position - 1];
                int smaller = (carried - passed) >>> (Integer.SIZE - 1);
                change += (passed - smaller - digits[position]) * weights[position];
                carried += 1 - smaller;
            }
            return change + (carried - digits[to]) * weights[to];
        }
    }
}
