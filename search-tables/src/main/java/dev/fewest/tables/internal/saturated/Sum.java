package dev.fewest.tables.internal.saturated;

import dev.fewest.api.Estimator;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tables of distances under costs that add up to no more than the real ones, so that their sum is admissible. */
final class Sum {
    private final Map<NodeIndex, int[]> tables = new LinkedHashMap<>();

    /** Keeps the array, or adds it to the table of the same abstraction. */
    void add(NodeIndex index, int[] distances) {
        int[] earlier = tables.put(index, distances);
        for (int node = 0; earlier != null && node < earlier.length; node++) {
            if (distances[node] != Abstraction.DEAD_END) {
                distances[node] = Math.min(Abstraction.FAR, distances[node] + earlier[node]);
            }
        }
    }

    boolean uses(NodeIndex index) {
        return tables.containsKey(index);
    }

    int lookUps() {
        return tables.size();
    }

    long bytes() {
        return Integer.BYTES
                * tables.keySet().stream().mapToLong(NodeIndex::nodes).sum();
    }

    /** The greatest of the sums, which finds each abstraction's node once and reads it beside the others. For one thread. */
    static Estimator greatest(List<Sum> sums) {
        NodeIndex[] indices = sums.stream()
                .flatMap(sum -> sum.tables.keySet().stream())
                .distinct()
                .toArray(NodeIndex[]::new);
        int[][] owners = new int[indices.length][];
        int[][][] tables = new int[indices.length][][];
        for (int at = 0; at < indices.length; at++) {
            NodeIndex index = indices[at];
            owners[at] = IntStream.range(0, sums.size())
                    .filter(sum -> sums.get(sum).uses(index))
                    .toArray();
            tables[at] = Arrays.stream(owners[at])
                    .mapToObj(sum -> sums.get(sum).tables.get(index))
                    .toArray(int[][]::new);
        }
        long[] totals = new long[sums.size()];
        return state -> greatest(state, indices, owners, tables, totals);
    }

    private static long greatest(int[] state, NodeIndex[] indices, int[][] owners, int[][][] tables, long[] totals) {
        boolean dead = false;
        for (int at = 0; at < indices.length && !dead; at++) {
            int node = indices[at].of(state);
            int[] sums = owners[at];
            int[][] distances = tables[at];
            dead = distances[0][node] == Abstraction.DEAD_END;
            for (int user = 0; user < sums.length; user++) {
                totals[sums[user]] += distances[user][node];
            }
        }
        long greatest = 0;
        for (int sum = 0; sum < totals.length; sum++) {
            greatest = Math.max(greatest, totals[sum]);
            totals[sum] = 0;
        }
        return dead ? Estimator.DEAD_END : greatest;
    }
}
