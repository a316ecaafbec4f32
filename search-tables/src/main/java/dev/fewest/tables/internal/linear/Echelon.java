package dev.fewest.tables.internal.linear;

import java.util.ArrayList;
import java.util.List;

/**
 * Vectors modulo any number, in Howell's echelon form: whatever combination of them begins with some zeros is a
 * combination of the rows that do.
 */
final class Echelon {
    /**
     * @param column where its first entry that is not 0 stands
     * @param order after how many additions that entry comes round
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Row(int[] entries, int column, int order) {}

    final List<Row> rows = new ArrayList<>();
    private final int modulus;

    /** Overwrites the vectors. */
    Echelon(List<int[]> vectors, int width, int modulus, Runnable checkpoint) {
        this.modulus = modulus;
        for (int column = 0; column < width; column++) {
            checkpoint.run();
            int[] pivot = new int[width];
            for (int at = 0; at < vectors.size(); at++) {
                int[] other = vectors.get(at);
                // Euclid's algorithm, on whole vectors.
                while (other[column] != 0) {
                    add(pivot, modulus - pivot[column] / other[column], other);
                    int[] smaller = pivot;
                    pivot = other;
                    other = smaller;
                }
                vectors.set(at, other);
            }
            if (pivot[column] != 0) {
                int order = modulus / gcd(pivot[column], modulus);
                rows.add(new Row(pivot, column, order));
                if (order < modulus) {
                    int[] rest = new int[width];
                    add(rest, order, pivot);
                    vectors.add(rest);
                }
            }
        }
    }

    static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    void add(int[] sum, int times, int[] vector) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] = (sum[at] + times * vector[at]) % modulus;
        }
    }
}
