package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Estimator;
import dev.fewest.tables.internal.model.Dual;
import dev.fewest.tables.internal.model.Model;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The greatest of some sums of look-ups. It works on a row, which holds a state's coordinates, a spare place, the entry of
 * each look-up and the total of each sum, so that a move need only read the entries that it changes. For one thread.
 */
final class PatternEstimator implements Estimator {
    /** For each coordinate and the spare place, a bit, modulo 64, for each look-up whose entry may change with it. */
    final long[] dependants;

    private final Model model;
    private final Lookup[] lookups;
    /** For each look-up, where its sum's total is in a row, and the bits of that sum's look-ups. */
    private final int[] totalAt;

    private final long[] sameSum;
    private final @Nullable Dual dual;
    private final long unit;
    private final int firstEntry;
    private final long[] keys;
    private final int[] ownRow;
    private final int[] dualValues;
    private final int[] scratch;

    /** Sums on the dual state come last. */
    PatternEstimator(Model model, List<Lookup[]> sums, @Nullable Dual dual) {
        this.model = model;
        this.dual = dual;
        unit = Pattern.unitOf(model);
        int count = model.coordinates().size();
        lookups = sums.stream().flatMap(Arrays::stream).toArray(Lookup[]::new);
        firstEntry = count + 1;
        dependants = new long[firstEntry];
        totalAt = new int[lookups.length];
        sameSum = new long[lookups.length];
        for (int sum = 0, first = 0; sum < sums.size(); first += sums.get(sum++).length) {
            int length = sums.get(sum).length;
            for (int index = first; index < first + length; index++) {
                totalAt[index] = firstEntry + lookups.length + sum;
                sameSum[index] = lookups.length > Long.SIZE ? -1 : -1L >>> -length << first;
                for (int coordinate : lookups[index].watched) {
                    dependants[coordinate] |= 1L << index;
                }
            }
        }
        keys = new long[count];
        ownRow = new int[firstEntry + lookups.length + sums.size()];
        dualValues = new int[count];
        scratch = new int[count];
    }

    int[] newRow() {
        return new int[ownRow.length];
    }

    /** As {@link Model#read}. */
    boolean read(int[] state, int[] row) {
        return model.read(state, keys, row);
    }

    @Override
    public long estimate(int[] state) {
        return read(state, ownRow) ? fill(ownRow) : 0;
    }

    long estimateOf(int[] coordinates) {
        System.arraycopy(coordinates, 0, ownRow, 0, coordinates.length);
        return fill(ownRow);
    }

    /** Works out a row from its coordinates. */
    long fill(int[] row) {
        Arrays.fill(row, firstEntry, row.length, 0);
        return update(row, lookups.length < Long.SIZE ? (1L << lookups.length) - 1 : -1, Long.MAX_VALUE);
    }

    /**
     * Reads the stale look-ups again. Returns the estimate, or as soon as that is known to pass the limit a value between
     * the two, and then the row is left unfinished.
     */
    long update(int[] row, long stale, long limit) {
        boolean hasDual = false;
        for (long rest = stale; rest != 0; ) {
            int first = Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            int index = first;
            do {
                Lookup lookup = lookups[index];
                if (lookup.isDual && dual != null && !hasDual) {
                    dual.apply(row, dualValues);
                    hasDual = true;
                }
                int entry = lookup.read(lookup.isDual ? dualValues : row, scratch);
                if (entry == Pattern.DEAD_END) {
                    return DEAD_END;
                }
                row[totalAt[index]] += entry - row[firstEntry + index];
                row[firstEntry + index] = entry;
                index += Long.SIZE;
            } while (index < lookups.length);
            // Two misses overlap, so the last is not worth a branch that is hard to predict.
            if ((rest & rest - 1) != 0 && (rest & sameSum[first]) == 0 && row[totalAt[first]] * unit > limit) {
                return row[totalAt[first]] * unit;
            }
        }
        int best = 0;
        for (int at = firstEntry + lookups.length; at < row.length; at++) {
            best = Math.max(best, row[at]);
        }
        return best * unit;
    }
}
