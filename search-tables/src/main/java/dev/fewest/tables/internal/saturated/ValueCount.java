package dev.fewest.tables.internal.saturated;

import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Permutations;
import dev.fewest.tables.internal.task.Mutexes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the abstraction that only counts the slots which hold one value. It sees what no few slots show, such as that
 * each jump takes one peg.
 */
final class ValueCount {
    private static final int MOST_EDGES = 1 << 16;

    private ValueCount() {}

    private record Range(int least, int most) {}

    /** Null if it would be large. */
    static @Nullable Abstraction of(Mutexes mutexes, int value) {
        Facts facts = mutexes.task().facts();
        int[] slots = IntStream.range(0, facts.slots())
                .filter(slot -> value < facts.values(slot))
                .toArray();
        int[][] weights = new int[slots.length][];
        for (int at = 0; at < slots.length; at++) {
            weights[at] = new int[facts.values(slots[at])];
            weights[at][value] = 1;
        }
        List<Range> changes = new ArrayList<>();
        long edges = 0;
        int[] labels = new int[mutexes.task().operators().size()];
        for (int operator = 0; operator < labels.length; operator++) {
            int[] sets = mutexes.task().operators().get(operator).sets();
            int gained = 0;
            for (int fact : sets) {
                gained += facts.value(fact) == value ? 1 : 0;
            }
            Range lost = count(facts, facts.slotsOf(sets), value, mutexes.before(operator));
            Range change = new Range(gained - lost.most(), gained - lost.least());
            if (!changes.contains(change)) {
                changes.add(change);
                edges += (slots.length + 1L) * (change.most() - change.least() + 1);
            }
            if (edges > MOST_EDGES) {
                return null;
            }
            labels[operator] = changes.indexOf(change);
        }
        BitSet goals = new BitSet();
        for (BitSet inGoal : mutexes.inGoals()) {
            Range held = count(facts, slots, value, inGoal);
            goals.set(held.least(), held.most() + 1);
        }
        int[] operators = Permutations.identity(labels.length);
        NodeIndex index = new NodeIndex(slots, weights, slots.length + 1);
        return new Abstraction(index, operators, labels, goals.stream().toArray(), collector -> {
            for (int label = 0; label < changes.size(); label++) {
                Range change = changes.get(label);
                for (int from = 0; from <= slots.length; from++) {
                    int last = Math.min(slots.length, from + change.most());
                    for (int to = Math.max(0, from + change.least()); to <= last; to++) {
                        collector.add(from, label, to);
                    }
                }
            }
        });
    }

    /** How many of the slots hold the value, where only the allowed facts hold. */
    private static Range count(Facts facts, int[] slots, int value, BitSet allowed) {
        int least = 0;
        int most = 0;
        for (int slot : slots) {
            if (value < facts.values(slot) && allowed.get(facts.of(slot, value))) {
                most++;
                least += allowed.nextSetBit(facts.of(slot, 0)) == allowed.previousSetBit(facts.of(slot + 1, 0) - 1)
                        ? 1
                        : 0;
            }
        }
        return new Range(least, most);
    }
}
