package dev.fewest.check.internal.graph;

import dev.fewest.api.Kernel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Predicate;

/** A kernel that does the least that the contract allows, so that an engine which counts on more is found out. */
final class GraphKernel implements Kernel {
    private final Graph graph;
    private final long[] estimates;
    private final Predicate<int[]> isGoal;
    private final Deque<Integer> made = new ArrayDeque<>();
    private int node;

    GraphKernel(Graph graph, long[] estimates, Predicate<int[]> isGoal) {
        this.graph = graph;
        this.estimates = estimates;
        this.isGoal = isGoal;
    }

    @Override
    public int moveCount() {
        return graph.moveCount();
    }

    @Override
    public int cost(int move) {
        return (int) graph.cost(move);
    }

    @Override
    public int load(int[] state) {
        made.clear();
        node = graph.node(state);
        return estimate(node);
    }

    @Override
    public int advance(int move, int limit) {
        if (Arrays.binarySearch(graph.idsFrom(node), move) < 0) {
            return NEVER;
        }
        int estimate = estimate(graph.to(move));
        if (estimate > limit) {
            return estimate == NEVER ? NEVER : limit + 1;
        }
        made.push(move);
        node = graph.to(move);
        return estimate;
    }

    @Override
    public void undo(int move) {
        if (made.isEmpty() || made.pop() != move) {
            throw new IllegalStateException("the engine took back move " + move + ", which is not its latest");
        }
        node = graph.from(move);
    }

    @Override
    public boolean isGoal() {
        return isGoal.test(graph.state(node));
    }

    @Override
    public void read(int[] state) {
        graph.write(node, state);
    }

    private int estimate(int at) {
        return (int) Math.min(estimates[at], NEVER);
    }
}
