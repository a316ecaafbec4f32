package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Estimator;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the symmetric and dual look-ups that are worth their time, by what they add on sampled states. */
final class Views {
    private static final int MOST_LOOKUPS = 12;
    /** On what share of the samples a sum must beat all that are chosen before it. */
    private static final double LEAST_WINS = 0.06;

    private Views() {}

    /** The sums to take the greatest of: the strongest first, and those on the dual state last. */
    static List<Lookup[]> choose(
            Planner planner, @Nullable Dual dual, List<Pattern> patterns, List<byte[]> tables, Budget budget) {
        List<Lookup[]> candidates = new ArrayList<>();
        for (boolean isDual : dual == null ? new boolean[] {false} : new boolean[] {false, true}) {
            for (Symmetry symmetry : planner.symmetries) {
                List<Lookup> lookups = IntStream.range(0, patterns.size())
                        .mapToObj(index -> new Lookup(patterns.get(index), tables.get(index), symmetry, isDual))
                        .toList();
                if (planner.split.isEmpty()) {
                    lookups.forEach(lookup -> candidates.add(new Lookup[] {lookup}));
                } else {
                    candidates.add(lookups.toArray(new Lookup[0]));
                }
            }
        }
        List<long[]> scores = new ArrayList<>();
        for (Lookup[] sum : candidates) {
            budget.checkpoint();
            PatternEstimator alone = new PatternEstimator(planner.model, List.<Lookup[]>of(sum), dual);
            scores.add(
                    planner.samples.states.stream().mapToLong(alone::estimateOf).toArray());
        }
        List<Lookup[]> chosen = new ArrayList<>();
        long[] best = new long[planner.samples.states.size()];
        // The plain look-ups all stay: samples from the goal do not show the dead ends that they prove.
        int plain = planner.split.isEmpty() ? patterns.size() : 1;
        for (int lookups = 0; lookups < MOST_LOOKUPS || chosen.size() < plain; ) {
            int next = chosen.size() < plain
                    ? chosen.size()
                    : IntStream.range(0, candidates.size())
                            .boxed()
                            .max(Comparator.comparingDouble(index -> gain(scores.get(index), best)))
                            .orElseThrow();
            long[] score = scores.get(next);
            long wins = IntStream.range(0, best.length)
                    .filter(sample -> score[sample] > best[sample])
                    .count();
            if (chosen.size() >= plain && wins < LEAST_WINS * best.length) {
                break;
            }
            Arrays.setAll(best, sample -> Math.max(best[sample], score[sample]));
            chosen.add(candidates.get(next));
            lookups += candidates.get(next).length;
        }
        chosen.sort(Comparator.comparing(sum -> sum[0].isDual));
        return chosen;
    }

    private static double gain(long[] score, long[] best) {
        double gain = 0;
        for (int sample = 0; sample < best.length; sample++) {
            gain += score[sample] == Estimator.DEAD_END ? 0 : Math.max(0, score[sample] - best[sample]);
        }
        return gain;
    }
}
