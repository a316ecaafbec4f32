package dev.fewest.sliding.internal;

import dev.fewest.api.Stepper;

/** The moves of a small dense space, looked up. An entry holds the successor above the move. Threads share it. */
final class TabulatedStepper implements Stepper {
    private static final int MOVE_BITS = 2;

    private final int[] entries;
    private final byte[] counts;

    TabulatedStepper(Stepper source, int size) {
        entries = new int[size * Grid.MOVES];
        counts = new byte[size];
        long[] codes = new long[Grid.MOVES];
        int[] moves = new int[Grid.MOVES];
        for (int code = 0; code < size; code++) {
            counts[code] = (byte) source.step(code, codes, moves);
            for (int index = 0; index < counts[code]; index++) {
                entries[code * Grid.MOVES + index] = (int) codes[index] << MOVE_BITS | moves[index];
            }
        }
    }

    @Override
    public int maxMoves() {
        return Grid.MOVES;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        for (int index = 0; index < Grid.MOVES; index++) {
            int entry = entries[(int) code * Grid.MOVES + index];
            codes[index] = (long) entry >>> MOVE_BITS;
            moves[index] = entry & (Grid.MOVES - 1);
        }
        return counts[(int) code];
    }
}
