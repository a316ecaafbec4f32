package dev.fewest.tables.internal.saturated;

import dev.fewest.tables.internal.task.RadixHeap;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * A small graph with a node for every state of a task, and an edge for every step that a solution can take. Operators
 * that have the same edges share a label. Immutable.
 */
final class Abstraction {
    static final int DEAD_END = Integer.MAX_VALUE;
    /** No distance or cost is counted higher, which only lowers estimates. */
    static final int FAR = 1 << 29;

    static final int NO_LABEL = -1;

    final NodeIndex index;
    /** The operators that can change the node; the others only loop. */
    final int[] operators;
    /** The label of each of {@link #operators}. */
    final int[] labels;

    private final int[] goals;
    private final boolean[] loops;
    /** By node, where the edges into it begin. */
    private final int[] firstEdges;
    /** Each has its label in the high half, and its source in the low. */
    private final long[] edges;

    /** Counts the edges that it is given, or the second time stores them. */
    static final class Collector {
        private final int[] ends;
        private final boolean[] loops;
        private long[] edges = {};
        private long count;

        Collector(int nodes, int labels) {
            ends = new int[nodes + 1];
            loops = new boolean[labels];
        }

        void add(int source, int label, int target) {
            if (source == target) {
                loops[label] = true;
            } else if (edges.length == 0) {
                ends[target]++;
                count++;
            } else {
                edges[--ends[target]] = (long) label << Integer.SIZE | source;
            }
        }
    }

    /** The edges are listed twice, and in the same way each time. */
    Abstraction(NodeIndex index, int[] operators, int[] labels, int[] goals, Consumer<Collector> listed) {
        this.index = index;
        this.operators = operators;
        this.labels = labels;
        this.goals = goals;
        Collector collector =
                new Collector(index.nodes(), Arrays.stream(labels).max().orElse(-1) + 1);
        listed.accept(collector);
        for (int node = 0; node < index.nodes(); node++) {
            collector.ends[node + 1] += collector.ends[node];
        }
        collector.edges = new long[Math.toIntExact(collector.count)];
        listed.accept(collector);
        loops = collector.loops;
        firstEdges = collector.ends;
        edges = collector.edges;
    }

    /** The steps that one pass over it takes, and the words that it holds. */
    long size() {
        return (long) edges.length + firstEdges.length + operators.length;
    }

    /** Each node's distance to a goal when the task's operators have these costs. */
    int[] distances(int[] costs, RadixHeap heap) {
        return distances(costs, heap, new int[0]);
    }

    /** Unless {@code firstLabels} is empty, it gets the label with which a cheapest way leaves each node that has one. */
    int[] distances(int[] costs, RadixHeap heap, int[] firstLabels) {
        int[] labelCosts = new int[loops.length];
        Arrays.fill(labelCosts, FAR);
        for (int at = 0; at < operators.length; at++) {
            labelCosts[labels[at]] = Math.min(labelCosts[labels[at]], costs[operators[at]]);
        }
        int[] distances = new int[index.nodes()];
        Arrays.fill(distances, DEAD_END);
        Arrays.fill(firstLabels, NO_LABEL);
        heap.clear();
        for (int goal : goals) {
            distances[goal] = 0;
            heap.push(0, goal);
        }
        while (!heap.isEmpty()) {
            int node = heap.pop();
            int distance = heap.key();
            for (int at = firstEdges[node], end = distance == distances[node] ? firstEdges[node + 1] : 0;
                    at < end;
                    at++) {
                int source = (int) edges[at];
                int label = (int) (edges[at] >>> Integer.SIZE);
                int through = Math.min(FAR, distance + labelCosts[label]);
                if (through < distances[source]) {
                    distances[source] = through;
                    heap.push(through, source);
                    if (firstLabels.length > 0) {
                        firstLabels[source] = label;
                    }
                }
            }
        }
        return distances;
    }

    /**
     * By label, the least cost under which no edge is shorter than the drop in distance along it. That is negative for one
     * that only leads away from the goals.
     */
    int[] saturatedCosts(int[] distances) {
        int[] needed = new int[loops.length];
        for (int label = 0; label < needed.length; label++) {
            needed[label] = loops[label] ? 0 : -FAR;
        }
        for (int node = 0; node < distances.length; node++) {
            int distance = distances[node];
            for (int at = firstEdges[node], end = distance == DEAD_END ? 0 : firstEdges[node + 1]; at < end; at++) {
                int label = (int) (edges[at] >>> Integer.SIZE);
                needed[label] = Math.max(needed[label], distances[(int) edges[at]] - distance);
            }
        }
        return needed;
    }

    /** Takes from the operators' costs what these distances need, and leaves the rest for other abstractions. */
    void charge(int[] distances, int[] costs) {
        int[] needed = saturatedCosts(distances);
        for (int at = 0; at < operators.length; at++) {
            costs[operators[at]] = Math.min(FAR, costs[operators[at]] - needed[labels[at]]);
        }
    }
}
