package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Ranking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Parts some coordinates into patterns, putting together those that get in each other's way. That shows in the table of
 * each pair: hill climbing on whole patterns stalls where no one piece helps. Immutable.
 */
final class Grouping {
    private static final int MOST_PAIR_ENTRIES = 1 << 21;
    private static final double NOISE = 1e-9;

    private final Model model;
    private final List<Integer> owned;
    private final List<Integer> followed;
    private final double[][] affinity;

    /** Each pattern also follows the {@code followed} coordinates, for free. */
    Grouping(Model model, List<Integer> members, List<Integer> followed, Samples samples, Budget budget) {
        this.model = model;
        this.followed = followed;
        int count = model.coordinates().size();
        double[] alone = new double[count];
        double[] low = new double[count];
        double pairEntries = 0;
        for (int one : members) {
            Pattern single = new Pattern(model, List.of(one), followed);
            alone[one] = single.meanCost(budget);
            low[one] = single.softMinimum(budget);
            pairEntries += size(List.of(one)) * model.coordinates().get(one).size() * members.size() / 2;
        }
        affinity = new double[count][count];
        for (int first = 0; pairEntries <= MOST_PAIR_ENTRIES && first < members.size(); first++) {
            int one = members.get(first);
            for (int other : members.subList(0, first)) {
                double together = new Pattern(model, List.of(one, other), followed).softMinimum(budget);
                affinity[one][other] = together - low[one] - low[other];
                affinity[other][one] = affinity[one][other];
            }
        }
        // What is farthest from home, and then what is hardest to move, goes in the first and largest pattern.
        owned = members.stream()
                .sorted(Comparator.comparingLong((Integer index) -> -Math.round(alone[index] / NOISE))
                        .thenComparingInt(index -> samples.mobility[index]))
                .toList();
    }

    /** Patterns of at most about so many entries each, which own each coordinate once. */
    List<Pattern> patterns(double mostEntries) {
        List<List<Integer>> groups = new ArrayList<>();
        List<Integer> left = new ArrayList<>(owned);
        while (!left.isEmpty()) {
            List<Integer> group = new ArrayList<>();
            for (int best = 0; best >= 0; best = closest(group, left, mostEntries)) {
                group.add(left.remove(best));
            }
            groups.add(group);
        }
        for (boolean improved = true; improved; ) {
            improved = false;
            for (int first = 0; first < groups.size(); first++) {
                for (List<Integer> other : groups.subList(0, first)) {
                    improved |= trade(groups.get(first), other);
                }
            }
        }
        return groups.stream().map(group -> new Pattern(model, group, followed)).toList();
    }

    /** The index of the candidate that fits the group and has most to do with it, or -1. */
    private int closest(List<Integer> group, List<Integer> candidates, double mostEntries) {
        int best = -1;
        for (int index = 0; index < candidates.size(); index++) {
            int candidate = candidates.get(index);
            if (best < 0 || pull(group, candidate) > pull(group, candidates.get(best)) + NOISE) {
                group.add(candidate);
                best = size(group) <= mostEntries ? index : best;
                group.remove(group.size() - 1);
            }
        }
        return best;
    }

    /** Swaps coordinates of one size between two groups wherever that helps. */
    private boolean trade(List<Integer> group, List<Integer> other) {
        boolean traded = false;
        for (int here = 0; here < group.size(); here++) {
            for (int there = 0; there < other.size(); there++) {
                int ours = group.get(here);
                int theirs = other.get(there);
                double gain = pull(group, theirs)
                        + pull(other, ours)
                        - 2 * affinity[ours][theirs]
                        - pull(group, ours)
                        - pull(other, theirs);
                if (gain > NOISE
                        && model.coordinates()
                                .get(ours)
                                .isLike(model.coordinates().get(theirs))) {
                    group.set(here, theirs);
                    other.set(there, ours);
                    traded = true;
                }
            }
        }
        return traded;
    }

    private double pull(List<Integer> group, int candidate) {
        double sum = 0;
        for (int member : group) {
            sum += affinity[member][candidate];
        }
        return sum;
    }

    private double size(List<Integer> group) {
        return Ranking.sizeOf(Stream.concat(group.stream(), followed.stream())
                .map(model.coordinates()::get)
                .toList());
    }
}
