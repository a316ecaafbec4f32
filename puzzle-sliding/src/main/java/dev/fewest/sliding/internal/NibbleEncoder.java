package dev.fewest.sliding.internal;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Optional;

/** {@code nibbles}: four bits a cell in one word, for boards of up to 16 cells, on which a move is a few instructions. */
final class NibbleEncoder implements Encoder, Codec, Stepper {
    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;
    private static final long ONES = 0x1111_1111_1111_1111L;

    private final Grid grid;

    NibbleEncoder(Grid grid) {
        this.grid = grid;
    }

    @Override
    public String name() {
        return "nibbles";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return grid.cells <= Long.SIZE / BITS ? Optional.of(this) : Optional.empty();
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        long code = 0;
        for (int cell = state.length - 1; cell >= 0; cell--) {
            code = code << BITS | state[cell];
        }
        codes[offset] = code;
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        long code = codes[offset];
        for (int cell = 0; cell < state.length; cell++, code >>>= BITS) {
            state[cell] = (int) code & MASK;
        }
    }

    @Override
    public Optional<Stepper> stepper() {
        return Optional.of(this);
    }

    @Override
    public int maxMoves() {
        return Grid.MOVES;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        // Subtracting one from every nibble borrows first at the lowest that is zero.
        int blank = Long.numberOfTrailingZeros((code - ONES) & ~code & (ONES << (BITS - 1))) / BITS;
        int count = 0;
        for (int move = 0; move < Grid.MOVES; move++) {
            int step = blank * Grid.MOVES + move;
            int from = grid.neighbours[step];
            codes[count] = code ^ (((code >>> (BITS * from)) & MASK) * grid.nibblePairs[step]);
            moves[count] = move;
            count += ~from >>> (Integer.SIZE - 1);
        }
        return count;
    }
}
