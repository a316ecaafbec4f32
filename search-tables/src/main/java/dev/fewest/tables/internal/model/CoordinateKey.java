package dev.fewest.tables.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * How a coordinate's value follows from the facts of its group that hold: their weights are added up to a key.
 *
 * @param facts for a piece, the fact of each value, or {@link #NO_FACT}; otherwise the fact of each bit of a set
 * @param sets null for a piece, of whose facts exactly one holds
 */
@SuppressWarnings("ArrayRecordComponent")
record CoordinateKey(int[] facts, @Nullable Closure sets) {
    static final int NO_FACT = -1;

    private static final long ONE_PIECE = 1L << Integer.SIZE;

    long weight(int index) {
        return sets == null ? ONE_PIECE + index : 1L << index;
    }

    /** Negative if the coordinate has no such value. */
    int valueOf(long key) {
        if (sets != null) {
            return sets.numberOf(key);
        }
        return key >>> Integer.SIZE == 1 ? (int) key : Closure.ABSENT;
    }

    void write(int value, Facts numbering, int[] state) {
        if (sets != null) {
            for (long rest = sets.key(value); rest != 0; rest &= rest - 1) {
                numbering.write(facts[Long.numberOfTrailingZeros(rest)], state);
            }
        } else if (facts[value] != NO_FACT) {
            numbering.write(facts[value], state);
        }
    }
}
