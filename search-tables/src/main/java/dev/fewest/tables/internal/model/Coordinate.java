package dev.fewest.tables.internal.model;

import dev.fewest.tables.internal.Digest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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

    /** The same values, for where no other piece of the track is followed. */
    public Coordinate alone() {
        return new Coordinate(track, 1, size(), next, goals);
    }

    /** This and another as one, whose values rank as the pair's do. Neither may share places. */
    public Coordinate times(Coordinate low) {
        int moves = moves();
        int[] both = new int[width * low.width * moves];
        for (int value = 0, entry = 0; entry < both.length; value++) {
            int highRow = value / low.width * moves;
            int lowRow = value % low.width * moves;
            for (int move = 0; move < moves; move++) {
                int high = next[highRow + move];
                int rest = low.next[lowRow + move];
                both[entry++] = high == ILLEGAL || rest == ILLEGAL ? ILLEGAL : high * low.width + rest;
            }
        }
        List<BitSet> allowed = new ArrayList<>();
        for (int goal = 0; goal < goals.size(); goal++) {
            BitSet pairs = new BitSet();
            for (int value = 0; value < width * low.width; value++) {
                pairs.set(
                        value,
                        goals.get(goal).get(value / low.width)
                                && low.goals.get(goal).get(value % low.width));
            }
            allowed.add(pairs);
        }
        return new Coordinate(track, 1, width * low.width, both, allowed);
    }

    /** Whether the move is legal at every value, and the other takes it back. */
    public boolean undoes(int back, int move) {
        for (int value = 0; value < size(); value++) {
            int after = after(value, move);
            if (after == ILLEGAL || after(after, back) != value) {
                return false;
            }
        }
        return true;
    }

    public int place(int value) {
        return value / width;
    }

    /** One that has a single value, which allows every move and goal that this one knows of. */
    public Coordinate constant() {
        return new Coordinate(
                -1, 1, 1, new int[moves()], Collections.nCopies(goals.size(), BitSet.valueOf(new long[] {1})));
    }

    public void addTo(Digest digest) {
        digest.add(track, places, width);
        digest.add(next);
        goals.forEach(goal -> digest.add(goal.stream().toArray()));
    }
}
