package dev.fewest.tables.internal.near;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.kit.StateSpace;

/** Asks the filters from the outermost in, and the core last. For one thread. */
final class NearEstimator implements Estimator {
    /** What {@link #byHash} gives for a state that may be in the core. */
    static final long MAYBE_IN_CORE = -1;

    /** A smaller filter stays in the processor's cache. */
    private static final int LEAST_LARGE = 1 << 19;

    final Filter outermost;
    /** The estimate of a state that the outermost filter lacks. */
    final long farthest;

    private final Core core;
    private final Filter[] filters;
    private final Hasher hasher;
    private final long[] code;
    private final int[] decoded;
    private long[] batch = {};

    NearEstimator(Core core, Filter[] filters) {
        this.core = core;
        this.filters = filters;
        hasher = core.newHasher();
        decoded = new int[core.space.problem().rules().shape().slots()];
        outermost = filters[filters.length - 1];
        farthest = core.floor() + (filters.length - 1);
        code = new long[core.space.words()];
    }

    @Override
    public long estimate(int[] state) {
        long estimate = byHash(hasher.hash(state));
        return estimate == MAYBE_IN_CORE ? byCore(state) : estimate;
    }

    @Override
    public void prefetch(Codec codec, long[] codes, int count) {
        if (!isLarge() || core.space.mergesTwins()) {
            return;
        }
        if (batch.length < count) {
            batch = new long[2 * count];
        }
        for (int index = 0; index < count; index++) {
            batch[index] = hasher.hash(codec, codes, index * codec.words(), decoded);
        }
        outermost.fetch(batch, count, batch);
    }

    boolean isLarge() {
        return filters.length > 1 && outermost.bytes() >= LEAST_LARGE;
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
