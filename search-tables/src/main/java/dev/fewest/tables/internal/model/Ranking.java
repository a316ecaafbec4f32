package dev.fewest.tables.internal.model;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** Numbers the values of some coordinates densely, leaving out those that put two pieces in one place. Immutable. */
public final class Ranking {
    /** The rank of values that put two pieces in one place. */
    public static final long CLASH = -1;

    private final int[] radixes;
    private final int[] widths;
    /** All ones where a coordinate is on the track of the one before it, else 0. */
    private final long[] sameTrack;

    private final byte[][] places;
    private final long[] strides;
    private final boolean sharesNoPlace;
    /** Whether all are pieces of one track, without twists. */
    private final boolean isArrangement;

    private final long size;

    /** The coordinates of a track stand together, and their {@link #sizeOf size} fits a word. */
    public Ranking(List<Coordinate> coordinates) {
        int count = coordinates.size();
        radixes = new int[count];
        widths = new int[count];
        sameTrack = new long[count];
        places = new byte[count][];
        long product = 1;
        int taken = 0;
        for (int index = 0; index < count; index++) {
            Coordinate coordinate = coordinates.get(index);
            boolean follows = index > 0 && coordinates.get(index - 1).track() == coordinate.track();
            taken = follows ? taken + 1 : 0;
            sameTrack[index] = follows ? -1 : 0;
            widths[index] = coordinate.width();
            radixes[index] = (coordinate.places() - taken) * coordinate.width();
            product = Math.multiplyExact(product, radixes[index]);
            places[index] = new byte[coordinate.size()];
            for (int value = 0; value < coordinate.size(); value++) {
                places[index][value] = (byte) coordinate.place(value);
            }
        }
        size = product;
        strides = new long[count];
        boolean apart = true;
        boolean arranged = true;
        for (int index = count - 1; index >= 0; index--) {
            strides[index] = index == count - 1 ? 1 : strides[index + 1] * radixes[index + 1];
            apart &= sameTrack[index] == 0;
            arranged &= widths[index] == 1 && (index == 0 || sameTrack[index] != 0);
        }
        sharesNoPlace = apart;
        isArrangement = arranged;
    }

    /** How many ranks these coordinates, in any order, would have. */
    public static double sizeOf(List<Coordinate> coordinates) {
        double product = 1;
        for (int index = 0; index < coordinates.size(); index++) {
            Coordinate coordinate = coordinates.get(index);
            int free = coordinate.places();
            for (Coordinate earlier : coordinates.subList(0, index)) {
                free -= earlier.track() == coordinate.track() ? 1 : 0;
            }
            product *= (double) free * coordinate.width();
        }
        return product;
    }

    /** Whether the first {@code count} values, of coordinates in any order, put two pieces in one place. */
    public static boolean clashes(List<Coordinate> coordinates, int[] values, int count) {
        for (int index = 0; index < count; index++) {
            Coordinate one = coordinates.get(index);
            for (int earlier = 0; one.places() > 1 && earlier < index; earlier++) {
                Coordinate other = coordinates.get(earlier);
                if (other.track() == one.track() && other.place(values[earlier]) == one.place(values[index])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Visits all the values of the coordinates that some goal allows and that do not clash; perhaps more than once. */
    public static void forEachGoal(List<Coordinate> coordinates, Runnable checkpoint, Consumer<int[]> visitor) {
        for (int goal = 0; goal < coordinates.get(0).goals().size(); goal++) {
            completeGoal(coordinates, goal, new int[coordinates.size()], 0, checkpoint, visitor);
        }
    }

    private static void completeGoal(
            List<Coordinate> coordinates,
            int goal,
            int[] values,
            int index,
            Runnable checkpoint,
            Consumer<int[]> visitor) {
        if (index == values.length) {
            visitor.accept(values);
            return;
        }
        checkpoint.run();
        BitSet allowed = coordinates.get(index).goals().get(goal);
        for (int value = allowed.nextSetBit(0); value >= 0; value = allowed.nextSetBit(value + 1)) {
            values[index] = value;
            if (!clashes(coordinates, values, index + 1)) {
                completeGoal(coordinates, goal, values, index + 1, checkpoint, visitor);
            }
        }
    }

    public long size() {
        return size;
    }

    public long rank(int[] values) {
        return sharesNoPlace ? rankApart(values) : isArrangement ? rankArrangement(values) : rankAny(values);
    }

    /**
     * The rank of values that do not clash, taken from others. For each coordinate in turn the renaming has the index of
     * one of those, then the coordinate's value for each value there.
     */
    public long rankRenamed(int[] others, int[] renaming, int[] scratch) {
        if (!isArrangement) {
            for (int index = 0, at = 0; index < places.length; at += places[index++].length + 1) {
                scratch[index] = renaming[at + 1 + others[renaming[at]]];
            }
            return rank(scratch);
        }
        long rank = 0;
        long taken = 0;
        for (int at = 0, step = radixes[0] + 1, radix = radixes[0]; at < renaming.length; at += step, radix--) {
            int place = renaming[at + 1 + others[renaming[at]]];
            rank = rank * radix + (place - Long.bitCount(taken & ((1L << place) - 1)));
            taken |= 1L << place;
        }
        return rank;
    }

    private long rankApart(int[] values) {
        long rank = 0;
        for (int index = 0; index < strides.length; index++) {
            rank += strides[index] * values[index];
        }
        return rank;
    }

    private long rankArrangement(int[] values) {
        long rank = 0;
        long taken = 0;
        for (int index = 0; index < strides.length; index++) {
            int place = values[index];
            rank += strides[index] * (place - Long.bitCount(taken & ((1L << place) - 1)));
            taken |= 1L << place;
        }
        return Long.bitCount(taken) == strides.length ? rank : CLASH;
    }

    private long rankAny(int[] values) {
        long rank = 0;
        long taken = 0;
        long clashes = 0;
        for (int index = 0; index < radixes.length; index++) {
            int value = values[index];
            long place = 1L << places[index][value];
            taken &= sameTrack[index];
            clashes |= taken & place;
            rank = rank * radixes[index] + (value - widths[index] * Long.bitCount(taken & (place - 1)));
            taken |= place;
        }
        return clashes == 0 ? rank : CLASH;
    }

    /** Returns the places that are taken on the last track, if pieces share any. */
    public long unrank(long rank, int[] values) {
        long rest = rank;
        for (int index = radixes.length - 1; index >= 0; index--) {
            // Dividing ints takes half as long.
            long higher = size <= Integer.MAX_VALUE ? (int) rest / radixes[index] : rest / radixes[index];
            values[index] = (int) (rest - higher * radixes[index]);
            rest = higher;
        }
        long taken = 0;
        for (int index = 0; index < radixes.length && !sharesNoPlace; index++) {
            taken &= sameTrack[index];
            int freePlace = places[index][values[index]];
            int place = freePlace;
            for (long below = taken; Long.numberOfTrailingZeros(below) <= place; below &= below - 1) {
                place++;
            }
            values[index] += (place - freePlace) * widths[index];
            taken |= 1L << place;
        }
        return taken;
    }
}
