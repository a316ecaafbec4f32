package dev.fewest.tables.internal.saturated;

import dev.fewest.api.Estimator;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.task.Mutexes;
import dev.fewest.tables.internal.task.Operator;
import dev.fewest.tables.internal.task.RadixHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Makes sums by saturated cost partitioning (Seipp, Keller and Helmert, 2020): each abstraction in turn takes from the
 * costs only what its distances need, and leaves the rest to the next. Each sum is made for one sampled state, and is kept
 * if it raises the samples' estimates by more than its look-ups cost. For one thread.
 */
final class Partitioner {
    /** A turn of work has room for about this many sums, and a sum for several of the largest abstractions. */
    private static final int SUMS_IN_TURN = 12;

    private static final int LARGEST_IN_TURN = 50;
    /** One pass over an abstraction has no checkpoint. */
    private static final int LARGEST = 1 << 23;
    /** What a search spends on a state beside its estimate, in look-ups. */
    private static final int LOOK_UPS_OF_SEARCH = 300;

    private final Random random = new Random(1);
    private final RadixHeap heap = new RadixHeap();
    private final Pool pool;
    /** The rise in the estimates that is taken to halve a search: the mean cost of the moves that cost anything. */
    private final double typicalCost;

    private List<Sum> kept = List.of();
    private long steps;

    Partitioner(Mutexes mutexes) {
        pool = new Pool(mutexes, random);
        typicalCost = Math.exp(mutexes.task().operators().stream()
                .mapToInt(Operator::cost)
                .filter(cost -> cost > 0)
                .mapToDouble(Math::log)
                .average()
                .orElse(0));
    }

    List<Sum> sums() {
        return kept;
    }

    long bytes() {
        return pool.bytes() + kept.stream().mapToLong(Sum::bytes).sum();
    }

    /** Spends about so many steps on better sums for the samples, of which the first is the start. */
    void improve(List<int[]> samples, long turn, Budget budget) {
        long end = steps + pool.steps() + turn;
        double largest = Math.min(LARGEST, (double) turn / LARGEST_IN_TURN);
        pool.addSystematic(turn / 3, largest, budget);
        List<Sum> sums = new ArrayList<>(kept);
        List<long[]> estimates = new ArrayList<>();
        long[] highest = new long[samples.size()];
        kept.forEach(sum -> estimates.add(raise(highest, sum, samples)));
        long refining = 0;
        long began = steps;
        do {
            int sample = random.nextInt(4) == 0 ? 0 : random.nextInt(samples.size());
            long before = pool.steps();
            double size = refining > steps - began ? 0 : largest / Math.pow(100, Math.pow(random.nextDouble(), 2));
            Sum sum = sumFor(samples.get(sample), highest[sample], size, turn / SUMS_IN_TURN, samples, budget);
            refining += pool.steps() - before;
            steps += 100;
            if (sum.lookUps() > 0) {
                sums.add(sum);
                estimates.add(raise(highest, sum, samples));
            }
        } while (steps + pool.steps() < end);
        kept = worthwhile(sums, estimates, samples.size());
        pool.retain(index -> kept.stream().anyMatch(sum -> sum.uses(index)));
    }

    /**
     * A first pass takes only what this state's own distances need. If that beats the estimate in hand, a second pass
     * spends what is left on states that are farther (Seipp and Helmert, 2019). Otherwise the sum is empty.
     *
     * @param size the most for a new pattern, which comes first or last
     */
    private Sum sumFor(int[] state, long inHand, double size, long mostSteps, List<int[]> samples, Budget budget) {
        int[] costs = pool.wholeCosts();
        boolean refinesFirst = random.nextBoolean();
        List<Abstraction> order = new ArrayList<>();
        Abstraction first = size > 0 && refinesFirst ? pool.refine(state, costs, size, budget) : null;
        if (first != null) {
            order.add(first);
        }
        long room = mostSteps / 2;
        for (Pool.Member member : pool.orderFor(state)) {
            steps += 20;
            if (member.abstraction().size() <= room / 2 && !member.abstraction().equals(first)) {
                room -= member.abstraction().size();
                order.add(member.abstraction());
            }
        }
        Sum sum = new Sum();
        long estimate = 0;
        for (Abstraction abstraction : order) {
            estimate += takeFor(state, abstraction, costs, sum, budget);
        }
        for (long end = pool.steps() + (long) (8 * size); !refinesFirst && pool.steps() < end; ) {
            long before = pool.steps();
            Abstraction last = pool.refine(state, costs, size, budget);
            if (last != null) {
                estimate += takeFor(state, last, costs, sum, budget);
                order.add(last);
            } else if (pool.steps() == before) {
                break;
            }
        }
        if (estimate <= inHand) {
            return new Sum();
        }
        for (Abstraction abstraction : order) {
            int[] distances = distances(abstraction, costs, budget);
            steps += samples.size();
            if (samples.stream().anyMatch(other -> distances[abstraction.index.of(other)] > 0)) {
                take(abstraction, distances, costs, sum);
            }
        }
        return sum;
    }

    private int takeFor(int[] state, Abstraction abstraction, int[] costs, Sum sum, Budget budget) {
        int[] distances = distances(abstraction, costs, budget);
        int own = distances[abstraction.index.of(state)];
        if (own > 0) {
            for (int node = 0; node < distances.length; node++) {
                distances[node] =
                        distances[node] == Abstraction.DEAD_END ? distances[node] : Math.min(own, distances[node]);
            }
            take(abstraction, distances, costs, sum);
        }
        return own;
    }

    private int[] distances(Abstraction abstraction, int[] costs, Budget budget) {
        budget.checkpoint();
        steps += abstraction.size() + 50;
        return abstraction.distances(costs, heap);
    }

    private void take(Abstraction abstraction, int[] distances, int[] costs, Sum sum) {
        steps += abstraction.size();
        abstraction.charge(distances, costs);
        sum.add(abstraction.index, distances);
    }

    /** Returns a sum's estimates of the samples, and raises the highest ones to them. */
    private long[] raise(long[] highest, Sum sum, List<int[]> samples) {
        steps += 2L * sum.lookUps() * samples.size();
        long[] estimates =
                samples.stream().mapToLong(Sum.greatest(List.of(sum))::estimate).toArray();
        Arrays.setAll(highest, sample -> Math.max(highest[sample], estimates[sample]));
        return estimates;
    }

    /** Takes the sum that saves the most search, again and again, until none pays for its look-ups. */
    private List<Sum> worthwhile(List<Sum> sums, List<long[]> estimates, int samples) {
        List<Sum> chosen = new ArrayList<>();
        long[] highest = new long[samples];
        int lookUps = LOOK_UPS_OF_SEARCH;
        while (true) {
            int best = -1;
            double mostGain = 0;
            for (int at = 0; at < sums.size(); at++) {
                double gain = 0;
                for (int sample = 0; sample < samples; sample++) {
                    long estimate = estimates.get(at)[sample];
                    if (estimate > highest[sample]) {
                        gain += estimate == Estimator.DEAD_END ? 2 : (estimate - highest[sample]) / typicalCost;
                    }
                }
                gain = gain / samples
                        - (chosen.isEmpty() ? 0 : (double) sums.get(at).lookUps() / lookUps);
                best = gain > mostGain ? at : best;
                mostGain = Math.max(mostGain, gain);
            }
            if (best < 0) {
                return List.copyOf(chosen);
            }
            chosen.add(sums.get(best));
            lookUps += sums.get(best).lookUps();
            long[] added = estimates.get(best);
            Arrays.setAll(highest, sample -> Math.max(highest[sample], added[sample]));
        }
    }
}
