package dev.fewest.engines.internal.paths;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.PathCounts;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;

/** The moves of a finished search that reach a state at its cheapest known cost, within the solutions' distance. */
final class TightMoves implements PathCounts.Graph {
    private final StateSpace space;
    private final SearchTree tree;
    private final long distance;
    private final Meter meter;
    private final Expander expander;
    private long[] kept = {};

    TightMoves(SearchTree tree, long distance, Meter meter) {
        this.tree = tree;
        this.distance = distance;
        this.meter = meter;
        space = tree.space();
        expander = space.expander();
    }

    @Override
    public boolean isGoal(long[] code) {
        if (!expander.isGoal(code, 0)) {
            return false;
        }
        if (tree.cost(code, 0) < distance) {
            throw new IllegalStateException(
                    "counting found a solution for " + tree.cost(code, 0) + ", below the engine's " + distance);
        }
        return true;
    }

    @Override
    public int expand(long[] code) {
        long cost = tree.cost(code, 0);
        meter.expand();
        int all = expander.expand(code, 0);
        meter.generated(all);
        if (kept.length < all * code.length) {
            kept = new long[2 * all * code.length];
        }
        int count = 0;
        for (int index = 0; index < all; index++) {
            if (arrivesCheapest(expander.codes(), index * space.words(), cost + expander.cost(index))) {
                System.arraycopy(expander.codes(), index * code.length, kept, count++ * code.length, code.length);
            }
        }
        return count;
    }

    boolean arrivesCheapest(long[] codes, int at, long cost) {
        return cost <= distance && tree.cost(codes, at) == cost;
    }

    @Override
    public long[] successors() {
        return kept;
    }
}
