package dev.fewest.sliding.internal;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** The Manhattan distance by look-up, for boards of up to 16 cells. On nibble codes it takes two cells at a time. */
final class NibbleManhattan implements Estimator {
    private static final int TILES = NibbleKernel.MOST_CELLS;
    private static final int PAIRS = TILES * TILES;

    /** By {@code cell * TILES + tile}; 0 for the blank, and past the board. */
    private final byte[] distances = new byte[TILES * TILES];

    NibbleManhattan(Target target) {
        for (int cell = 0; cell < target.grid.cells; cell++) {
            for (int tile = 1; tile < target.grid.cells; tile++) {
                distances[cell * TILES + tile] = (byte) target.grid.distance(cell, target.homes[tile]);
            }
        }
    }

    @Override
    public long estimate(int[] state) {
        int sum = 0;
        for (int cell = 0; cell < state.length; cell++) {
            sum += distances[cell * TILES + state[cell]];
        }
        return sum;
    }

    @Override
    public Optional<LongUnaryOperator> onCodes(Codec codec) {
        if (!(codec instanceof NibbleEncoder)) {
            return Optional.empty();
        }
        byte[] byPair = new byte[Long.BYTES * PAIRS];
        for (int entry = 0; entry < byPair.length; entry++) {
            int first = entry / PAIRS * 2 * TILES;
            byPair[entry] =
                    (byte) (distances[first + entry % TILES] + distances[first + TILES + entry % PAIRS / TILES]);
        }
        return Optional.of(code -> {
            int sum = 0;
            for (int pair = 0; pair < Long.BYTES; pair++) {
                sum += byPair[pair * PAIRS + ((int) (code >>> (Byte.SIZE * pair)) & (PAIRS - 1))];
            }
            return sum;
        });
    }
}
