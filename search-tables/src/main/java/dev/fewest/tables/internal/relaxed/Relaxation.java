package dev.fewest.tables.internal.relaxed;

import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.task.Operator;
import dev.fewest.tables.internal.task.Task;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A task in which facts are never lost, as a graph of nodes and steps: a step reaches its outputs once all of its inputs
 * are reached. The nodes are the facts, and some that free steps reach: the goal, and each "none of these facts" that an
 * operator asks for. Immutable.
 */
final class Relaxation {
    static final int NO_MOVE = -1;
    static final int UNREACHED = Integer.MAX_VALUE;
    /** Costs of nodes stop here. */
    static final int FAR = 1 << 30;

    final Facts facts;
    /** The node that every state has, for steps that need nothing else. */
    final int always;

    final int goal;
    final int[][] inputs;
    final int[][] outputs;
    final int[] costs;
    final int[] moves;
    /** By node, the steps of which it is an input. */
    final int[][] consumers;

    private final List<Operator> steps = new ArrayList<>();
    private final Map<IntBuffer, Integer> absences = new HashMap<>();
    private int nodes;

    Relaxation(Task task) {
        facts = task.facts();
        always = facts.count();
        goal = always + 1;
        nodes = goal + 1;
        for (Operator operator : task.operators()) {
            addStep(operator.move(), operator.cost(), inputsOf(operator), operator.sets());
        }
        for (Operator operator : task.goals()) {
            addStep(NO_MOVE, 0, inputsOf(operator), goal);
        }
        inputs = steps.stream().map(Operator::needs).toArray(int[][]::new);
        outputs = steps.stream().map(Operator::sets).toArray(int[][]::new);
        costs = steps.stream().mapToInt(Operator::cost).toArray();
        moves = steps.stream().mapToInt(Operator::move).toArray();
        consumers = Task.invert(steps, Operator::needs, nodes);
    }

    private void addStep(int move, int cost, int[] from, int... to) {
        steps.add(new Operator(move, cost, from, new int[0], to));
    }

    private int[] inputsOf(Operator operator) {
        int[] needs = operator.needs();
        if (needs.length > 0 && operator.forbids().length == 0) {
            return needs;
        }
        int[] all = Arrays.copyOf(needs, needs.length + 1);
        all[needs.length] = operator.forbids().length == 0 ? always : absenceOf(operator.forbids());
        return all;
    }

    /** The node that stands for none of these facts holding. Operators that forbid the same ones share it. */
    private int absenceOf(int[] forbidden) {
        Integer known = absences.get(IntBuffer.wrap(forbidden));
        if (known != null) {
            return known;
        }
        int node = nodes++;
        absences.put(IntBuffer.wrap(forbidden), node);
        int slot = facts.slot(forbidden[0]);
        if (slot == facts.slot(forbidden[forbidden.length - 1])) {
            for (int fact = facts.of(slot, 0); fact < facts.of(slot + 1, 0); fact++) {
                if (Arrays.binarySearch(forbidden, fact) < 0) {
                    addStep(NO_MOVE, 0, new int[] {fact}, node);
                }
            }
            return node;
        }
        int[] bySlot = new int[forbidden.length];
        int count = 0;
        for (int from = 0, to = 1; to <= forbidden.length; to++) {
            if (to == forbidden.length || facts.slot(forbidden[to]) != facts.slot(forbidden[from])) {
                bySlot[count++] = absenceOf(Arrays.copyOfRange(forbidden, from, to));
                from = to;
            }
        }
        addStep(NO_MOVE, 0, Arrays.copyOf(bySlot, count), node);
        return node;
    }
}
