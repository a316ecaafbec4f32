package dev.fewest.tables.internal.model;

import java.util.BitSet;
import java.util.List;

/**
 * A small part of a state on which each move acts by table, such as where one piece is and how it is twisted. Immutable.
 *
 * <p>A value is {@code place * width + twist}. The coordinates of one track share its places, and no two of them are ever
 * in the same one. A coordinate that shares nothing has one place.
 *
 * @param next for {@code value * moves + move}, the value after the move or {@link #ILLEGAL}
 * @param goals for each goal, the values that it allows
 */
@SuppressWarnings("ArrayRecordComponent")
public record Coordinate(int track, int places, int width, int[] next, List<BitSet> goals) {
    public static final int ILLEGAL = -1;

    public int size() {
        return places * width;
    }

    public int moves() {
        return next.length / size();
    }

    public int after(int value, int move) {
        return next[value * moves() + move];
    }

    /** Whether either could stand for the other in a ranking. */
    public boolean isLike(Coordinate other) {
        return width == other.width && (track == other.track || (places == 1 && other.places == 1));
    }

    public int place(int value) {
        return value / width;
    }
}
