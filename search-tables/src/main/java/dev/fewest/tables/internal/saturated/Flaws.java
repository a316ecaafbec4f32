package dev.fewest.tables.internal.saturated;

import dev.fewest.tables.internal.task.Operator;
import dev.fewest.tables.internal.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays an abstraction's solution in the real task, to find the slots that its pattern lacks (Rovner and others, 2019). */
final class Flaws {
    private Flaws() {}

    /**
     * The slots whose conditions fail along the way, each as often as it does.
     *
     * @param firstLabels by node, how a cheapest solution under these costs begins
     * @param state is taken to where the solution ends
     */
    static List<Integer> along(
            Task task, Abstraction abstraction, int[] firstLabels, int[] costs, int[] state, RandomGenerator random) {
        List<Integer> flaws = new ArrayList<>();
        for (int label = firstLabels[abstraction.index.of(state)];
                label != Abstraction.NO_LABEL;
                label = firstLabels[abstraction.index.of(state)]) {
            // Of the label's cheapest operators, the one that is nearest to legal.
            int chosen = 0;
            double lowest = Double.POSITIVE_INFINITY;
            for (int at = 0; at < abstraction.labels.length; at++) {
                int id = abstraction.operators[at];
                if (abstraction.labels[at] == label && costs[id] < lowest) {
                    double failures = in(task, task.operators().get(id), state).size() + random.nextDouble();
                    double rank = costs[id] + failures / (2 * state.length);
                    chosen = rank < lowest ? id : chosen;
                    lowest = Math.min(lowest, rank);
                }
            }
            Operator operator = task.operators().get(chosen);
            flaws.addAll(in(task, operator, state));
            for (int fact : operator.sets()) {
                task.facts().write(fact, state);
            }
        }
        return flaws;
    }

    /** The slots that keep an operator from being legal, or a goal from holding. */
    static List<Integer> in(Task task, Operator operator, int[] state) {
        List<Integer> slots = new ArrayList<>();
        for (int fact : operator.needs()) {
            if (!task.facts().holds(fact, state)) {
                slots.add(task.facts().slot(fact));
            }
        }
        for (int fact : operator.forbids()) {
            if (task.facts().holds(fact, state)) {
                slots.add(task.facts().slot(fact));
            }
        }
        return slots;
    }
}
