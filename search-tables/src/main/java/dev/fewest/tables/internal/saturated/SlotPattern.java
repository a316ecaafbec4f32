package dev.fewest.tables.internal.saturated;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.task.Mutexes;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes the abstraction that sees only some slots, its pattern. Nodes that hold a mutex have no edges. */
final class SlotPattern {
    private static final int KEPT = -1;

    private final Mutexes mutexes;
    private final Facts facts;
    private final int[] slots;
    private final int[] strides;
    private final int[] operators;
    private final int[] labels;
    /** By label, and for each slot in turn: the value that it sets or {@link #KEPT}, how many it allows, and those. */
    private final List<int[]> actions = new ArrayList<>();

    private boolean[] valid = {};
    private double mostEdges;

    /** The product of the slots' sizes must be an int. */
    SlotPattern(Mutexes mutexes, BitSet pattern, int[][] writers) {
        this.mutexes = mutexes;
        facts = mutexes.task().facts();
        slots = pattern.stream().toArray();
        strides = new int[slots.length + 1];
        strides[slots.length] = 1;
        BitSet writing = new BitSet();
        int room = 0;
        for (int at = slots.length - 1; at >= 0; at--) {
            strides[at] = strides[at + 1] * facts.values(slots[at]);
            room += 2 + facts.values(slots[at]);
            for (int operator : writers[slots[at]]) {
                writing.set(operator);
            }
        }
        operators = writing.stream().toArray();
        labels = new int[operators.length];
        Map<IntBuffer, Integer> known = new HashMap<>();
        int[] scratch = new int[room];
        for (int at = 0; at < operators.length; at++) {
            int[] sets = mutexes.task().operators().get(operators[at]).sets();
            int[] action = action(mutexes.before(operators[at]), sets, scratch);
            Integer label = known.putIfAbsent(IntBuffer.wrap(action), actions.size());
            labels[at] = label == null ? actions.size() : label;
            if (label == null) {
                actions.add(action);
                mostEdges += sources(action);
            }
        }
    }

    int operators() {
        return operators.length;
    }

    /** No less than the size of the abstraction, and about the work of making it. */
    double mostSize() {
        return mostEdges + strides[0] + operators.length;
    }

    Abstraction build(Budget budget) {
        valid = new boolean[strides[0]];
        markValid(new int[slots.length], 0, 0);
        BitSet goals = new BitSet();
        int[][] weights = new int[slots.length][];
        Arrays.setAll(
                weights,
                at -> IntStream.range(0, facts.values(slots[at]))
                        .map(value -> value * strides[at + 1])
                        .toArray());
        for (BitSet inGoal : mutexes.inGoals()) {
            markGoals(inGoal, 0, 0, goals);
        }
        NodeIndex index = new NodeIndex(slots, weights, strides[0]);
        return new Abstraction(index, operators, labels, goals.stream().toArray(), collector -> {
            for (int label = 0; label < actions.size(); label++) {
                budget.checkpoint();
                addEdges(collector, label, 0, 0, 0, 0);
            }
        });
    }

    private int[] action(BitSet allowed, int[] sets, int[] scratch) {
        int length = 0;
        for (int slot : slots) {
            int head = length;
            length += 2;
            scratch[head] = KEPT;
            for (int fact : sets) {
                scratch[head] = facts.slot(fact) == slot ? facts.value(fact) : scratch[head];
            }
            int first = facts.of(slot, 0);
            for (int fact = allowed.nextSetBit(first);
                    fact >= 0 && facts.slot(fact) == slot;
                    fact = allowed.nextSetBit(fact + 1)) {
                scratch[length++] = fact - first;
            }
            scratch[head + 1] = length - head - 2;
        }
        return Arrays.copyOf(scratch, length);
    }

    private static double sources(int[] action) {
        double sources = 1;
        for (int head = 0; head < action.length; head += 2 + action[head + 1]) {
            sources *= action[head + 1];
        }
        return sources;
    }

    private void markValid(int[] chosen, int depth, int node) {
        if (depth == slots.length) {
            valid[node] = true;
            return;
        }
        for (int value = 0; value < facts.values(slots[depth]); value++) {
            chosen[depth] = facts.of(slots[depth], value);
            int agreeing = 0;
            while (agreeing <= depth && !mutexes.exclude(chosen[depth], chosen[agreeing])) {
                agreeing++;
            }
            if (agreeing > depth) {
                markValid(chosen, depth + 1, node + value * strides[depth + 1]);
            }
        }
    }

    private void markGoals(BitSet allowed, int depth, int node, BitSet goals) {
        if (depth == slots.length) {
            goals.set(node, valid[node]);
            return;
        }
        for (int value = 0; value < facts.values(slots[depth]); value++) {
            if (allowed.get(facts.of(slots[depth], value))) {
                markGoals(allowed, depth + 1, node + value * strides[depth + 1], goals);
            }
        }
    }

    private void addEdges(Abstraction.Collector collector, int label, int head, int depth, int source, int target) {
        int[] action = actions.get(label);
        int stride = strides[depth + 1];
        int end = head + 2 + action[head + 1];
        for (int at = head + 2; at < end; at++) {
            int from = source + action[at] * stride;
            int to = target + (action[head] == KEPT ? action[at] : action[head]) * stride;
            if (end < action.length) {
                addEdges(collector, label, end, depth + 1, from, to);
            } else if (valid[from] && valid[to]) {
                collector.add(from, label, to);
            }
        }
    }
}
