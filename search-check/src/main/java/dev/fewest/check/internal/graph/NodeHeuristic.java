package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A heuristic that is a number for each node. It is consistent if it has a gap, and has a kernel if that has a goal test. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares the estimates.
record NodeHeuristic(
        String name,
        Graph graph,
        long[] estimates,
        @Nullable Gap gap,
        @Nullable Predicate<int[]> kernelGoal,
        long setupWork)
        implements Heuristic {
    /** A lower bound on the cost between any two nodes. */
    @FunctionalInterface
    interface Gap {
        long between(int from, int to);
    }

    /** The user's estimates, which must be admissible; nodes without one get 0. */
    static NodeHeuristic given(Graph graph, Map<String, Long> byName, int[] goals) {
        long[] costs = graph.costsTo(goals);
        long[] estimates = new long[graph.size()];
        byName.forEach((name, estimate) -> {
            long cost = costs[graph.node(name)];
            if (estimate > cost) {
                throw new InputException(
                        "the estimate of " + name + " is " + GraphText.spell(estimate, graph.scale()) + ", but " + name
                                + " reaches a goal for " + graph.scale().print(cost) + ": lower it to at most "
                                + graph.scale().print(cost));
            }
            estimates[graph.node(name)] = estimate;
        });
        boolean consistent = graph.ids()
                .allMatch(id -> excess(estimates[graph.from(id)], estimates[graph.to(id)]) <= graph.cost(id));
        Gap gap = (from, to) -> estimates[from] == Estimator.DEAD_END ? 0 : excess(estimates[from], estimates[to]);
        return new NodeHeuristic("estimates", graph, estimates, consistent ? gap : null, null, 0);
    }

    static NodeHeuristic zero(String name, Graph graph) {
        return new NodeHeuristic(name, graph, new long[graph.size()], (from, to) -> 0, null, 0);
    }

    /** The triangle inequality about the first node (Goldberg and Harrelson, 2005). */
    static NodeHeuristic landmark(Graph graph, int[] goals) {
        long[] out = graph.costsFrom(0);
        long[] back = graph.costsTo(0);
        Gap gap = (from, to) -> Math.max(excess(out[to], out[from]), excess(back[from], back[to]));
        long nearest = IntStream.of(goals).mapToLong(goal -> out[goal]).min().orElseThrow();
        long farthest = IntStream.of(goals).mapToLong(goal -> back[goal]).max().orElseThrow();
        long[] estimates = new long[graph.size()];
        Arrays.setAll(estimates, node -> Math.max(excess(nearest, out[node]), excess(back[node], farthest)));
        return new NodeHeuristic("landmark", graph, estimates, gap, null, 0);
    }

    /** How far one cost is above another, where either may be infinite. */
    private static long excess(long cost, long other) {
        return cost <= other ? 0 : cost == Estimator.DEAD_END ? Estimator.DEAD_END : cost - other;
    }

    NodeHeuristic withKernel(Predicate<int[]> isGoal) {
        boolean fits = LongStream.of(estimates).allMatch(value -> value < Kernel.NEVER || value == Estimator.DEAD_END)
                && graph.ids().allMatch(id -> graph.cost(id) < Kernel.NEVER);
        return fits ? new NodeHeuristic(name, graph, estimates, gap, isGoal, setupWork) : this;
    }

    /** The same, but never ready, as if it had a small table to build. */
    NodeHeuristic lazy() {
        return new NodeHeuristic(name, graph, estimates, gap, kernelGoal, 1_000_000);
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return state -> estimates[graph.node(state)];
    }

    @Override
    public boolean isConsistent() {
        return gap != null;
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        int from = graph.node(start);
        return Optional.ofNullable(gap).map(bound -> state -> bound.between(from, graph.node(state)));
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {

        return Optional.ofNullable(kernelGoal).map(isGoal -> new GraphKernel(graph, estimates, isGoal));
    }
}
