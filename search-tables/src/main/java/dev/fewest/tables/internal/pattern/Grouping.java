package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Parts some coordinates into patterns, putting together those that get in each other's way. That shows in the table of
 * each pair: hill climbing on whole patterns stalls where no one piece helps. Immutable.
 */
final class Grouping {
    private static final int MOST_PAIR_ENTRIES = 1 << 21;
    private static final double NOISE = 1e-9;
    /** What a pair is worth, beside its own affinity, if a mirrored look-up then sees another pair that would go unseen. */
    private static final double MIRROR_BONUS = 0.5;
    /** How often a grouping that is tuned to a mirror is shaken, to get past a local optimum, and for how many members. */
    private static final int SHAKES = 24;

    private static final int MOST_SHAKEN = 40;

    private final Model model;
    private final List<Integer> owned;
    private final List<Integer> followed;
    private final double[][] affinity;
    /** For each coordinate, the one that takes its part under some symmetry. */
    private final int[] mirror;

    /** Each pattern also follows the {@code followed} coordinates, for free. */
    Grouping(
            Model model,
            List<Integer> members,
            List<Integer> followed,
            int[] mirror,
            SampleWalk samples,
            Budget budget) {
        this.model = model;
        this.followed = followed;
        this.mirror = mirror;
        int count = model.coordinates().size();
        budget.reserve((long) Double.BYTES * count * count);
        double[] alone = new double[count];
        double[] low = new double[count];
        double pairEntries = 0;
        for (int one : members) {
            budget.checkpoint();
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
    List<Pattern> patterns(double mostEntries, Budget budget) {
        List<List<Integer>> groups = new ArrayList<>();
        List<Integer> left = new ArrayList<>(owned);
        while (!left.isEmpty()) {
            List<Integer> group = new ArrayList<>();
            for (int best = 0; best >= 0; best = closest(group, left, mostEntries)) {
                budget.checkpoint();
                group.add(left.remove(best));
            }
            groups.add(group);
        }
        int[] groupOf = new int[affinity.length];
        for (int group = 0; group < groups.size(); group++) {
            for (int member : groups.get(group)) {
                groupOf[member] = group;
            }
        }
        int[] best = improved(groupOf, budget);
        return IntStream.range(0, groups.size())
                .mapToObj(group ->
                        owned.stream().filter(member -> best[member] == group).toList())
                .map(group -> new Pattern(model, group, followed))
                .toList();
    }

    /** Iterated local search, by swaps of like coordinates. */
    private int[] improved(int[] first, Budget budget) {
        int[] members = owned.stream().mapToInt(Integer::intValue).toArray();
        boolean isMirrored = Arrays.stream(members).anyMatch(member -> mirror[member] != member);
        SplittableRandom random = new SplittableRandom(1);
        int[] best = first;
        for (int round = 0; round <= (isMirrored && members.length <= MOST_SHAKEN ? SHAKES : 0); round++) {
            int[] groupOf = best.clone();
            for (int swaps = 0; round > 0 && swaps < members.length / 2; swaps++) {
                swap(groupOf, members[random.nextInt(members.length)], members[random.nextInt(members.length)]);
            }
            climb(groupOf, members, budget);
            best = worth(groupOf, members, members) > worth(best, members, members) + NOISE ? groupOf : best;
        }
        return best;
    }

    private void climb(int[] groupOf, int[] members, Budget budget) {
        for (boolean improved = true; improved; ) {
            improved = false;
            for (int one : members) {
                budget.checkpoint();
                for (int other : members) {
                    if (groupOf[one] < groupOf[other]) {
                        int[] touched = touchedBy(one, other);
                        double before = worth(groupOf, touched, members);
                        swap(groupOf, one, other);
                        if (worth(groupOf, touched, members) > before + NOISE) {
                            improved = true;
                        } else {
                            swap(groupOf, one, other);
                        }
                    }
                }
            }
        }
    }

    /** The coordinates whose pairs may change in worth if these two are swapped. */
    private int[] touchedBy(int one, int other) {
        int[] touched = new int[4];
        int count = 0;
        for (int index = 0; index < mirror.length; index++) {
            if (index == one || index == other || mirror[index] == one || mirror[index] == other) {
                touched[count++] = index;
            }
        }
        return Arrays.copyOf(touched, count);
    }

    private void swap(int[] groupOf, int one, int other) {
        if (model.coordinates().get(one).isLike(model.coordinates().get(other))) {
            int group = groupOf[one];
            groupOf[one] = groupOf[other];
            groupOf[other] = group;
        }
    }

    /** What the pairs within a group are worth that have one of some members in them. */
    private double worth(int[] groupOf, int[] some, int[] members) {
        double sum = 0;
        for (int one : some) {
            for (int other : members) {
                sum += worth(groupOf, one, other);
            }
            // These pairs are met from both sides.
            for (int other : some) {
                sum -= worth(groupOf, one, other) / 2;
            }
        }
        return sum;
    }

    private double worth(int[] groupOf, int one, int other) {
        return groupOf[one] != groupOf[other]
                ? 0
                : affinity[one][other] * (groupOf[mirror[one]] == groupOf[mirror[other]] ? 1 : 1 + MIRROR_BONUS);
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

    private double pull(List<Integer> group, int candidate) {
        double sum = 0;
        for (int member : group) {
            sum += affinity[member][candidate];
        }
        return sum;
    }

    private double size(List<Integer> group) {
        return Pattern.sizeOf(model, group, followed);
    }
}
