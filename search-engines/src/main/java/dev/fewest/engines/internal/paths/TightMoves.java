package dev.fewest.engines.internal.paths;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;

/** The moves of a finished search that reach a state at its cheapest known cost, within the solutions' distance. */
final class TightMoves {
    private final StateSpace space;
    private final SearchTree tree;
    private final long distance;
    private final Meter meter;
    private final Expander expander;
    private int[] kept = {};

    TightMoves(SearchTree tree, long distance, Meter meter) {
        this.tree = tree;
        this.distance = distance;
        this.meter = meter;
        space = tree.space();
        expander = space.expander();
    }

    boolean isGoal(long[] code) {
        if (!expander.isGoal(code, 0)) {
            return false;
        }
        if (tree.cost(code, 0) < distance) {
            throw new IllegalStateException(
                    "counting found a solution for " + tree.cost(code, 0) + ", below the engine's " + distance);
        }
        return true;
    }

    /** Returns how many tight moves leave the state; they stay readable until the next call. */
    int expand(long[] code) {
        long cost = tree.cost(code, 0);
        meter.expand();
        int all = expander.expand(code, 0);
        meter.generated(all);
        if (kept.length < all) {
            kept = new int[2 * all];
        }
        int count = 0;
        for (int index = 0; index < all; index++) {
            if (arrivesCheapest(expander.codes(), index * space.words(), cost + expander.cost(index))) {
                kept[count++] = index;
            }
        }
        return count;
    }

    boolean arrivesCheapest(long[] codes, int at, long cost) {
        return cost <= distance && tree.cost(codes, at) == cost;
    }

    long[] codes() {
        return expander.codes();
    }

    /** Where in {@link #codes} the state after a tight move is. */
    int at(int index) {
        return kept[index] * space.words();
    }

    String print(long[] code) {
        return space.problem().rules().print(space.decode(code, 0));
    }
}
