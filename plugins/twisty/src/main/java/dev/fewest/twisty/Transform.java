package dev.fewest.twisty;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a move or a sequence does: each slot gets the piece of its source, twisted. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // Its equals compares their contents.
record Transform(int[] sources, int[] twists, int[] orientations) {
    static Transform identity(int[] orientations) {
        int[] sources = new int[orientations.length];
        Arrays.setAll(sources, slot -> slot);
        return new Transform(sources, new int[sources.length], orientations);
    }

    int source(int slot) {
        return sources[slot];
    }

    int twist(int slot) {
        return twists[slot];
    }

    Transform then(Transform next) {
        int[] from = new int[sources.length];
        int[] by = new int[sources.length];
        for (int slot = 0; slot < from.length; slot++) {
            from[slot] = sources[next.sources[slot]];
            int sum = twists[next.sources[slot]] + next.twists[slot];
            by[slot] = sum < orientations[slot] ? sum : sum - orientations[slot];
        }
        return new Transform(from, by, orientations);
    }

    /** The exponent may be negative. */
    Transform power(int exponent) {
        if (exponent == 1) {
            return this;
        }
        Transform result = identity(orientations);
        Transform square = exponent < 0 ? inverse() : this;
        for (int rest = Math.abs(exponent); rest > 0; rest >>= 1) {
            result = (rest & 1) == 0 ? result : result.then(square);
            square = rest == 1 ? square : square.then(square);
        }
        return result;
    }

    private Transform inverse() {
        int[] from = new int[sources.length];
        int[] by = new int[sources.length];
        for (int slot = 0; slot < from.length; slot++) {
            from[sources[slot]] = slot;
            by[sources[slot]] = (orientations[slot] - twists[slot]) % orientations[slot];
        }
        return new Transform(from, by, orientations);
    }

    /** The least power that does nothing. */
    BigInteger order() {
        BigInteger order = BigInteger.ONE;
        boolean[] seen = new boolean[sources.length];
        for (int first = 0; first < sources.length; first++) {
            int length = 0;
            int twist = 0;
            for (int slot = first; !seen[slot]; slot = sources[slot]) {
                seen[slot] = true;
                length++;
                twist += twists[slot];
            }
            if (length > 0) {
                BigInteger cycle =
                        BigInteger.valueOf((long) length * orientations[first] / gcd(twist, orientations[first]));
                order = order.divide(order.gcd(cycle)).multiply(cycle);
            }
        }
        return order;
    }

    static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transform that
                && Arrays.equals(sources, that.sources)
                && Arrays.equals(twists, that.twists);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(sources) + Arrays.hashCode(twists);
    }
}
