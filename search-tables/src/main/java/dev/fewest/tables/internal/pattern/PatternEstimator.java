package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Estimator;
import dev.fewest.tables.internal.model.Dual;
import dev.fewest.tables.internal.model.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The greatest of some sums of look-ups. For one thread. */
final class PatternEstimator implements Estimator {
    static final long ALL_CHANGED = -1;

    private final Model model;
    private final Lookup[][] sums;
    private final @Nullable Dual dual;
    private final long unit;
    private final long[] keys;
    private final int[] values;
    private final int[] dualValues;
    private final int[] scratch;
    private final int[] entries;

    /** Sums on the dual state come last. */
    PatternEstimator(Model model, List<Lookup[]> sums, @Nullable Dual dual) {
        this.model = model;
        this.sums = sums.toArray(new Lookup[0][]);
        this.dual = dual;
        unit = Pattern.unitOf(model);
        int count = model.coordinates().size();
        keys = new long[count];
        values = new int[count];
        dualValues = new int[count];
        scratch = new int[count];
        int lookups = 0;
        for (Lookup[] sum : sums) {
            lookups += sum.length;
        }
        entries = new int[lookups];
    }

    int lookups() {
        return entries.length;
    }

    /** As {@link Model#read}. */
    boolean read(int[] state, int[] coordinates) {
        return model.read(state, keys, coordinates);
    }

    @Override
    public long estimate(int[] state) {
        return read(state, values) ? estimateOf(values) : 0;
    }

    long estimateOf(int[] coordinates) {
        return update(coordinates, ALL_CHANGED, entries, entries, Long.MAX_VALUE);
    }

    /**
     * The estimate, or as soon as it is known to pass the limit, a value between the two.
     *
     * @param changed as {@link Lookup#watched}, what differs from the state whose entries are {@code before}
     * @param after receives this state's entries
     */
    long update(int[] coordinates, long changed, int[] before, int[] after, long limit) {
        long best = 0;
        int at = 0;
        int[] seen = coordinates;
        for (Lookup[] sum : sums) {
            if (dual != null && sum[0].isDual && seen != dualValues) {
                dual.apply(coordinates, dualValues);
                seen = dualValues;
            }
            int total = 0;
            for (Lookup lookup : sum) {
                int entry = (lookup.watched & changed) == 0 ? before[at] : lookup.read(seen, scratch);
                if (entry == Pattern.DEAD_END) {
                    return DEAD_END;
                }
                after[at++] = entry;
                total += entry;
            }
            best = Math.max(best, total * unit);
            if (best > limit) {
                break;
            }
        }
        return best;
    }
}
