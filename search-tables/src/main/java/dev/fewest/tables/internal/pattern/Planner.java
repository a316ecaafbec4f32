package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Permutations;
import dev.fewest.tables.internal.model.Ranking;
import dev.fewest.tables.internal.placement.PlacementRecipe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses a model's patterns at each size, from the smallest that are worth having up to the whole model. Immutable. */
final class Planner {
    private static final int SMALLEST = 1 << 9;
    /** What every pattern of a sum may follow for free multiplies its size by at most this. */
    private static final int MOST_FOLLOWED = PlacementRecipe.MOST_FOLLOWER_VALUES;

    private static final int MOST_UNADDED = 3;
    /** The size at which adding is weighed against taking the greatest. */
    private static final int TRIAL_SIZE = 1 << 12;

    final Model model;
    final SampleWalk samples;
    /** The coordinates among which the costs are split; empty if the tables are not added. */
    final List<Integer> split;

    final List<Symmetry> symmetries;

    private final List<Integer> all;
    private final Grouping grouping;

    Planner(Model model, Budget budget) {
        this.model = model;
        samples = new SampleWalk(model, budget);
        all = IntStream.range(0, model.coordinates().size()).boxed().toList();
        List<Integer> independent = CostSplit.independent(model, budget);
        int[] unmirrored = Permutations.identity(all.size());
        Grouping whole = new Grouping(model, all, List.of(), unmirrored, samples, budget);
        if (independent.size() > 1) {
            List<Symmetry> keepingSplit = Symmetry.find(model, independent, budget::checkpoint);
            int[] mirror = keepingSplit.get(keepingSplit.size() - 1).sources();
            Grouping parted = new Grouping(model, independent, followed(independent), mirror, samples, budget);
            double sum = parted.patterns(TRIAL_SIZE, budget).stream()
                    .mapToDouble(pattern -> pattern.meanCost(budget))
                    .sum();
            if (sum >= whole.patterns(TRIAL_SIZE, budget).get(0).meanCost(budget)) {
                split = independent;
                symmetries = keepingSplit;
                grouping = parted;
                return;
            }
        }
        symmetries = Symmetry.find(model, List.of(), budget::checkpoint);
        split = List.of();
        grouping = whole;
    }

    private List<Integer> followed(List<Integer> owned) {
        List<Integer> followed = new ArrayList<>();
        long product = 1;
        for (int index : all) {
            int size = model.coordinates().get(index).size();
            if (!owned.contains(index) && product * size <= MOST_FOLLOWED) {
                followed.add(index);
                product *= size;
            }
        }
        return followed;
    }

    /** The patterns of the next plan with a larger table than this; empty if there is none. */
    List<Pattern> after(int largest, Budget budget) {
        double whole = Ranking.sizeOf(model.coordinates());
        for (double most = Math.max(SMALLEST, 4.0 * largest); largest < whole && most < Integer.MAX_VALUE; most *= 2) {
            List<Pattern> patterns;
            if (whole <= most) {
                patterns = List.of(new Pattern(model, all, List.of()));
            } else {
                patterns = grouping.patterns(most, budget);
                patterns = split.isEmpty() ? patterns.subList(0, Math.min(MOST_UNADDED, patterns.size())) : patterns;
            }
            if (largestOf(patterns) > largest) {
                return patterns;
            }
        }
        return List.of();
    }

    static int largestOf(List<Pattern> patterns) {
        return patterns.stream().mapToInt(Pattern::size).max().orElse(0);
    }
}
