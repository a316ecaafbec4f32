package dev.fewest.tables.internal.near;

import dev.fewest.api.Estimator;
import dev.fewest.api.kit.StateSpace;

/** Asks the filters from the outermost in, and the core last. For one thread. */
final class NearEstimator implements Estimator {
    /** What {@link #byHash} gives for a state that may be in the core. */
    static final long MAYBE_IN_CORE = -1;

    private final Core core;
    private final Filter[] filters;
    private final Filter outermost;
    private final long farthest;
    private final Hasher hasher;
    private final long[] code;

    NearEstimator(Core core, Filter[] filters, Hasher hasher) {
        this.core = core;
        this.filters = filters;
        this.hasher = hasher;
        outermost = filters[filters.length - 1];
        farthest = core.floor() + (filters.length - 1);
        code = new long[core.space.words()];
    }

    @Override
    public long estimate(int[] state) {
        long estimate = byHash(hasher.hash(state));
        return estimate == MAYBE_IN_CORE ? byCore(state) : estimate;
    }

    long byHash(long hash) {
        return outermost.mayHold(hash) ? byInnerFilters(hash) : farthest;
    }

    private long byInnerFilters(long hash) {
        for (int rim = filters.length - 2; rim >= 0; rim--) {
            if (!filters[rim].mayHold(hash)) {
                return core.floor() + rim;
            }
        }
        return MAYBE_IN_CORE;
    }

    long byCore(int[] state) {
        StateSpace space = core.space;
        if (space.mergesTwins()) {
            return core.distance(space.encode(state), 0);
        }
        space.codec().encode(state, code, 0);
        return core.distance(code, 0);
    }
}
