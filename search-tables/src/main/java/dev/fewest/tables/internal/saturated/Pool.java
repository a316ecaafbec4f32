package dev.fewest.tables.internal.saturated;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.task.Mutexes;
import dev.fewest.tables.internal.task.Operator;
import dev.fewest.tables.internal.task.RadixHeap;
import dev.fewest.tables.internal.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The abstractions from which sums are made: counts of the commonest values, the slots of the goals, those beside each
 * slot that bears on them, and larger patterns that grow from their flaws. For one thread.
 */
final class Pool {
    /** An edge takes about this many steps to make, and an operator to label. */
    private static final int STEPS_TO_BUILD = 4;

    private static final int STEPS_TO_LABEL = 40;
    private static final int COUNTED_VALUES = 3;
    private static final int MOST_PAIRS = 1 << 14;
    /** How often another slot of the goal competes with the flaws on the way there. */
    private static final int GOAL_ONE_IN = 4;
    /** By what share chance may raise a member's score. */
    private static final double SHAKE = 0.5;

    /**
     * @param distances under the whole costs
     * @param appetite the costs that those distances need, added up
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Member(Abstraction abstraction, int[] distances, double appetite, boolean isSystematic) {}

    private final Mutexes mutexes;
    private final Task task;
    private final Facts facts;
    private final Random random;
    private final int[] wholeCosts;
    private final int[][] writers;
    private final RadixHeap heap = new RadixHeap();
    /** By pattern, or by the value that is counted. */
    private final Map<Object, Member> members = new LinkedHashMap<>();
    /** The systematic patterns that are still to be made, the next one last. */
    private final List<BitSet> waiting = new ArrayList<>();

    private long steps;

    Pool(Mutexes mutexes, Random random) {
        this.mutexes = mutexes;
        this.random = random;
        task = mutexes.task();
        facts = task.facts();
        wholeCosts = task.operators().stream().mapToInt(Operator::cost).toArray();
        writers = Task.invert(task.operators(), operator -> facts.slotsOf(operator.sets()), facts.slots());
        listSystematic();
        for (int value = 0; value < COUNTED_VALUES; value++) {
            Abstraction count = ValueCount.of(mutexes, value);
            if (count != null) {
                admit(value, count, true);
            }
        }
    }

    private void listSystematic() {
        BitSet inGoals = new BitSet();
        task.goals().forEach(goal -> markTested(goal, inGoals));
        Set<BitSet> pairs = new LinkedHashSet<>();
        inGoals.stream().forEach(slot -> {
            BitSet related = new BitSet();
            for (int writer : writers[slot]) {
                Operator operator = task.operators().get(writer);
                markTested(operator, related);
                for (int other : facts.slotsOf(operator.sets())) {
                    related.set(other, related.get(other) || inGoals.get(other));
                }
            }
            related.stream()
                    .filter(other -> other != slot)
                    .limit(MOST_PAIRS / inGoals.cardinality())
                    .forEach(other -> pairs.add(with(with(null, slot), other)));
        });
        waiting.addAll(pairs);
        Collections.shuffle(waiting, random);
        inGoals.stream().forEach(slot -> waiting.add(with(null, slot)));
    }

    private void markTested(Operator operator, BitSet slots) {
        for (int[] tested : List.of(operator.needs(), operator.forbids())) {
            for (int fact : tested) {
                slots.set(facts.slot(fact));
            }
        }
    }

    private static BitSet with(@Nullable BitSet pattern, int slot) {
        BitSet larger = pattern == null ? new BitSet() : (BitSet) pattern.clone();
        larger.set(slot);
        return larger;
    }

    /** The work that it has done, in visits to an edge. */
    long steps() {
        return steps;
    }

    long bytes() {
        return members.values().stream()
                .mapToLong(member -> Long.BYTES * member.abstraction().size())
                .sum();
    }

    int[] wholeCosts() {
        return wholeCosts.clone();
    }

    /** Makes systematic patterns until it has done so many more steps. */
    void addSystematic(long mostSteps, double mostSize, Budget budget) {
        for (long end = steps + mostSteps; steps < end && !waiting.isEmpty(); ) {
            BitSet pattern = waiting.remove(waiting.size() - 1);
            Abstraction made = project(pattern, mostSize, budget);
            if (made != null) {
                admit(pattern, made, true);
            }
        }
    }

    /**
     * Begins with a slot that is not at its goal, and adds one flaw after another while the size allows. It keeps the
     * patterns that raised the state's distance under these costs, and returns the last of them.
     */
    @Nullable
    Abstraction refine(int[] state, int[] costs, double mostSize, Budget budget) {
        Operator goal = task.goals().get(random.nextInt(task.goals().size()));
        List<Integer> flaws = Flaws.in(task, goal, state);
        BitSet pattern = new BitSet();
        Abstraction best = null;
        int farthest = 0;
        while (!flaws.isEmpty() && farthest != Abstraction.DEAD_END) {
            int slot = flaws.get(random.nextInt(flaws.size()));
            flaws.removeIf(flaw -> flaw == slot);
            BitSet larger = with(pattern, slot);
            Abstraction made = pattern.get(slot) ? null : project(larger, mostSize, budget);
            if (made == null) {
                continue;
            }
            pattern = larger;
            int[] firstLabels = new int[made.index.nodes()];
            int distance = made.distances(costs, heap, firstLabels)[made.index.of(state)];
            steps += made.size();
            if (distance > farthest) {
                farthest = distance;
                best = made;
                admit(pattern, made, false);
            }
            int[] end = state.clone();
            flaws = Flaws.along(task, made, firstLabels, costs, end, random);
            if (flaws.isEmpty() || random.nextInt(GOAL_ONE_IN) == 0) {
                flaws.addAll(Flaws.in(task, goal, end));
            }
        }
        return best;
    }

    private @Nullable Abstraction project(BitSet pattern, double mostSize, Budget budget) {
        budget.checkpoint();
        Member known = members.get(pattern);
        if (known != null) {
            return known.abstraction();
        }
        if (pattern.stream().mapToDouble(facts::values).reduce(1, (one, other) -> one * other) > mostSize) {
            return null;
        }
        SlotPattern seen = new SlotPattern(mutexes, pattern, writers);
        steps += (long) STEPS_TO_LABEL * seen.operators();
        if (seen.mostSize() > mostSize) {
            return null;
        }
        steps += (long) (STEPS_TO_BUILD * seen.mostSize());
        return seen.build(budget);
    }

    private void admit(Object key, Abstraction abstraction, boolean isSystematic) {
        if (!members.containsKey(key)) {
            int[] distances = abstraction.distances(wholeCosts, heap);
            int[] needed = abstraction.saturatedCosts(distances);
            double appetite = 0;
            for (int label : abstraction.labels) {
                appetite += Math.max(0, needed[label]);
            }
            steps += 2 * abstraction.size();
            members.put(key, new Member(abstraction, distances, appetite, isSystematic));
        }
    }

    /**
     * The members in an order for one state: first those that put it far from the goal for little of the costs (Seipp,
     * 2017). Chance decides how much the costs matter, and shakes the order, so that sums differ.
     */
    List<Member> orderFor(int[] state) {
        double thrift = Math.min(1, 1.5 * random.nextDouble());
        double shake = random.nextDouble() * SHAKE;
        List<Member> all = new ArrayList<>(members.values());
        double[] scores = new double[all.size()];
        for (int at = 0; at < scores.length; at++) {
            Member member = all.get(at);
            double distance = member.distances()[member.abstraction().index.of(state)];
            scores[at] = distance / Math.pow(1 + member.appetite(), thrift) * (1 + shake * random.nextDouble());
        }
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -scores[at]))
                .map(all::get)
                .toList();
    }

    /** Drops the refined patterns that are not wanted. */
    void retain(Predicate<NodeIndex> wanted) {
        members.values().removeIf(member -> !member.isSystematic() && !wanted.test(member.abstraction().index));
    }
}
