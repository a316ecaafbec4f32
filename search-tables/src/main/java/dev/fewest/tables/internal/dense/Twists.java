package dev.fewest.tables.internal.dense;

import dev.fewest.tables.internal.model.Closure;
import dev.fewest.tables.internal.model.Coordinate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * The twists of a full track, listed by place and not by piece. They then move without regard to the arrangement, and only
 * those that can be reached are numbered: a cube's corners have 3^7, not 3^8. Immutable.
 */
final class Twists {
    private static final int MOST_ENTRIES = 1 << 20;

    /** Indexes of the model's coordinates. */
    private final int[] pieces;

    private final Coordinate any;
    private final int bits;
    private final Closure reached;

    private Twists(int[] pieces, Coordinate any, List<int[]> seeds) {
        this.pieces = pieces;
        this.any = any;
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(any.width() - 1);
        List<LongFunction<OptionalLong>> actions =
                IntStream.range(0, any.moves()).mapToObj(this::action).toList();
        reached = Closure.of(seeds.stream().mapToLong(this::keyOf).toArray(), actions, MOST_ENTRIES)
                .orElseThrow();
    }

    /** Empty unless the pieces fill their track, and the moves carry them all alike, whatever their twists. */
    static Optional<Twists> of(List<Coordinate> coordinates, int[] pieces, List<int[]> seeds) {
        Coordinate any = coordinates.get(pieces[0]);
        boolean separate = any.width() > 1
                && any.places() > 1
                && pieces.length == any.places()
                && Math.pow(any.width(), any.places()) * any.moves() <= MOST_ENTRIES
                && Arrays.stream(pieces)
                        .allMatch(piece -> Arrays.equals(coordinates.get(piece).next(), any.next()))
                && Arrays.stream(any.next()).noneMatch(after -> after == Coordinate.ILLEGAL)
                && IntStream.range(0, any.moves()).allMatch(move -> permutesPlaces(any, move));
        return separate ? Optional.of(new Twists(pieces, any, seeds)) : Optional.empty();
    }

    private static boolean permutesPlaces(Coordinate piece, int move) {
        long targets = 0;
        for (int value = 0; value < piece.size(); value++) {
            int target = piece.place(piece.after(value, move));
            if (target != piece.place(piece.after(value - value % piece.width(), move))) {
                return false;
            }
            targets |= 1L << target;
        }
        return Long.bitCount(targets) == piece.places();
    }

    /** A piece less its twist. */
    Coordinate place() {
        int[] next = new int[any.places() * any.moves()];
        Arrays.setAll(next, entry -> any.place(any.after(entry / any.moves() * any.width(), entry % any.moves())));
        return new Coordinate(any.track(), any.places(), 1, next, List.of());
    }

    /** All the twists together, on a track of their own. */
    Coordinate coordinate() {
        return new Coordinate(-1 - any.track(), 1, reached.size(), reached.next(), List.of());
    }

    /** Leaves each piece with its place, and returns the number of the twists, or {@link Closure#ABSENT}. */
    int split(int[] values) {
        int number = reached.numberOf(keyOf(values));
        for (int piece : pieces) {
            values[piece] = any.place(values[piece]);
        }
        return number;
    }

    /** Undoes {@link #split}. */
    void join(int number, int[] values) {
        for (int piece : pieces) {
            values[piece] = valueAt(values[piece], reached.key(number));
        }
    }

    private long keyOf(int[] values) {
        long key = 0;
        for (int piece : pieces) {
            key |= keyPart(values[piece]);
        }
        return key;
    }

    private long keyPart(int value) {
        return (long) (value % any.width()) << (bits * any.place(value));
    }

    private int valueAt(int place, long key) {
        return place * any.width() + (int) ((key >>> (bits * place)) & ((1L << bits) - 1));
    }

    private LongFunction<OptionalLong> action(int move) {
        return key -> {
            long next = 0;
            for (int place = 0; place < any.places(); place++) {
                next |= keyPart(any.after(valueAt(place, key), move));
            }
            return OptionalLong.of(next);
        };
    }
}
