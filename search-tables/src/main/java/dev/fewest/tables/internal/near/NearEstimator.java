package dev.fewest.tables.internal.near;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import java.util.List;
import java.util.Objects;

/** Asks the filters from the outermost in, and the perimeter last. For one thread. */
final class NearEstimator implements Estimator {
    /** A smaller filter stays in the processor's cache. */
    private static final int LEAST_FETCHED = 1 << 19;

    private final Perimeter perimeter;
    private final Filter[] filters;
    private final Hasher[] hashers;
    private final long[] code;
    private final int[] decoded;
    private long[] batch = {};

    NearEstimator(Perimeter perimeter, List<Filter> innermostFirst) {
        this.perimeter = perimeter;
        filters = innermostFirst.toArray(new Filter[0]);
        hashers = new Hasher[filters.length];
        for (int index = 0; index < filters.length; index++) {
            boolean hashesAlike = index > 0 && Objects.equals(filters[index].hash, filters[index - 1].hash);
            hashers[index] = hashesAlike ? hashers[index - 1] : FilterRecipe.newHasher(perimeter, filters[index].hash);
        }
        decoded = new int[perimeter.space.problem().rules().shape().slots()];
        code = new long[perimeter.space.words()];
    }

    @Override
    public long estimate(int[] state) {
        long hash = 0;
        for (int index = filters.length - 1; index >= 0; index--) {
            if (index == filters.length - 1 || hashers[index] != hashers[index + 1]) {
                hash = hashers[index].hash(state);
            }
            if (!filters[index].mayHold(hash)) {
                return filters[index].floor;
            }
        }
        return perimeter.distance(perimeter.encode(state, code), 0);
    }

    @Override
    public void prefetch(Codec codec, long[] codes, int count) {
        int last = filters.length - 1;
        boolean hashesTwins = perimeter.compiled == null && perimeter.space.mergesTwins();
        if (last == 0 || filters[last].bytes() < LEAST_FETCHED || hashesTwins) {
            return;
        }
        if (batch.length < count) {
            batch = new long[2 * count];
        }
        for (int index = 0; index < count; index++) {
            batch[index] = hashers[last].hash(codec, codes, index * codec.words(), decoded);
        }
        filters[last].fetch(batch, count, batch);
    }
}
