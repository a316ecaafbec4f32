package dev.fewest.tables.internal.relaxed;

import dev.fewest.api.Estimator;
import dev.fewest.tables.internal.task.Task;
import java.util.Arrays;

/**
 * LM-cut (Helmert and Domshlak, 2009). It finds a set of steps of which every relaxed solution has one, counts the
 * cheapest of them, takes that much off the cost of each, and repeats until the goal is free. For one thread.
 *
 * <p>A cut is all the steps that enter the goal zone, as in Lauer and Fickert (2020), which saves a pass over the graph.
 */
final class LandmarkCut implements Estimator {
    private final Relaxation graph;
    private final int[][] producers;
    private final ReachCosts reached;
    private final int[] costs;
    private final int[] zone;
    private final int[] cut;
    private final boolean[] inZone;
    private final boolean[] inCut;

    LandmarkCut(Relaxation graph) {
        this.graph = graph;
        producers = Task.invert(Arrays.asList(graph.outputs), outputs -> outputs, graph.consumers.length);
        reached = new ReachCosts(graph);
        costs = new int[graph.costs.length];
        cut = new int[costs.length];
        inCut = new boolean[costs.length];
        zone = new int[producers.length];
        inZone = new boolean[producers.length];
    }

    @Override
    public long estimate(int[] state) {
        System.arraycopy(graph.costs, 0, costs, 0, costs.length);
        if (!reached.from(state, costs, false)) {
            return DEAD_END;
        }
        long estimate = 0;
        while (reached.nodeCosts[graph.goal] > 0) {
            int count = findCut();
            int cheapest = Integer.MAX_VALUE;
            for (int at = 0; at < count; at++) {
                cheapest = Math.min(cheapest, costs[cut[at]]);
            }
            for (int at = 0; at < count; at++) {
                costs[cut[at]] -= cheapest;
            }
            estimate += cheapest;
            reached.lower(cut, count, costs);
        }
        return estimate;
    }

    /** The goal zone is the nodes from which free steps lead to the goal, each from its dearest input. */
    private int findCut() {
        int zoneSize = 1;
        int candidates = 0;
        zone[0] = graph.goal;
        for (int at = 0; at < zoneSize; at++) {
            for (int step : producers[zone[at]]) {
                int supporter = reached.supporters[step];
                if (supporter < 0 || inZone[supporter] || inCut[step]) {
                    continue;
                }
                if (costs[step] == 0) {
                    inZone[supporter] = true;
                    zone[zoneSize++] = supporter;
                } else {
                    inCut[step] = true;
                    cut[candidates++] = step;
                }
            }
        }
        int count = 0;
        for (int at = 0; at < candidates; at++) {
            int step = cut[at];
            inCut[step] = false;
            if (!inZone[reached.supporters[step]]) {
                cut[count++] = step;
            }
        }
        for (int at = 0; at < zoneSize; at++) {
            inZone[zone[at]] = false;
        }
        return count;
    }
}
