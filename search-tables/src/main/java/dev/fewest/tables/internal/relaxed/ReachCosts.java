package dev.fewest.tables.internal.relaxed;

import dev.fewest.tables.internal.task.RadixHeap;
import java.util.Arrays;

/** What it costs to reach each node of a relaxation from one state, by Dijkstra's algorithm. For one thread. */
final class ReachCosts {
    final int[] nodeCosts;
    /** By node, the step that reached it most cheaply, or -1 where the state has it. */
    final int[] achievers;
    /** By step, its dearest input, or -1 if it was not reached. */
    final int[] supporters;

    private final Relaxation graph;
    private final RadixHeap heap = new RadixHeap();
    private final int[] inputCounts;
    private final int[] waiting;

    ReachCosts(Relaxation graph) {
        this.graph = graph;
        nodeCosts = new int[graph.consumers.length];
        achievers = new int[nodeCosts.length];
        supporters = new int[graph.costs.length];
        waiting = new int[supporters.length];
        inputCounts = new int[supporters.length];
        Arrays.setAll(inputCounts, step -> graph.inputs[step].length);
    }

    /**
     * Returns whether the goal can be reached.
     *
     * @param additive whether a step waits for the sum of its inputs' costs, and the work ends at the goal; otherwise it
     *     waits for their maximum, and all nodes get their costs
     */
    boolean from(int[] state, int[] stepCosts, boolean additive) {
        Arrays.fill(nodeCosts, Relaxation.UNREACHED);
        Arrays.fill(supporters, -1);
        System.arraycopy(inputCounts, 0, waiting, 0, waiting.length);
        heap.clear();
        reach(graph.always, 0, -1);
        for (int slot = 0; slot < state.length; slot++) {
            reach(graph.facts.of(slot, state[slot]), 0, -1);
        }
        while (!heap.isEmpty()) {
            int node = heap.pop();
            if (additive && node == graph.goal) {
                break;
            }
            if (heap.key() == nodeCosts[node]) {
                for (int step : graph.consumers[node]) {
                    if (--waiting[step] == 0) {
                        supporters[step] = node;
                        fire(step, stepCosts[step] + (additive ? sumOfInputs(step) : heap.key()));
                    }
                }
            }
        }
        return nodeCosts[graph.goal] != Relaxation.UNREACHED;
    }

    /** Brings the maximum costs up to date after the first {@code count} of these steps became cheaper. */
    void lower(int[] steps, int count, int[] stepCosts) {
        heap.clear();
        for (int at = 0; at < count; at++) {
            support(steps[at], stepCosts);
        }
        while (!heap.isEmpty()) {
            int node = heap.pop();
            if (heap.key() == nodeCosts[node]) {
                for (int step : graph.consumers[node]) {
                    if (supporters[step] == node) {
                        support(step, stepCosts);
                    }
                }
            }
        }
    }

    private void support(int step, int[] stepCosts) {
        int dearest = supporters[step];
        for (int input : graph.inputs[step]) {
            dearest = nodeCosts[input] > nodeCosts[dearest] ? input : dearest;
        }
        supporters[step] = dearest;
        fire(step, (long) stepCosts[step] + nodeCosts[dearest]);
    }

    private long sumOfInputs(int step) {
        long sum = 0;
        for (int input : graph.inputs[step]) {
            sum += nodeCosts[input];
        }
        return sum;
    }

    private void fire(int step, long cost) {
        for (int output : graph.outputs[step]) {
            reach(output, (int) Math.min(cost, Relaxation.FAR), step);
        }
    }

    private void reach(int node, int cost, int step) {
        if (cost < nodeCosts[node]) {
            nodeCosts[node] = cost;
            achievers[node] = step;
            heap.push(cost, node);
        }
    }
}
