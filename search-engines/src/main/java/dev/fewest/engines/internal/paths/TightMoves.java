package dev.fewest.engines.internal.paths;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.SearchTree;

/** The moves of a finished search that reach a state at its cheapest known cost, within the solutions' distance. */
final class TightMoves {
    private final Problem problem;
    private final Codec codec;
    private final SearchTree tree;
    private final long distance;
    private final Meter meter;
    private final Expander expander;
    private final GoalTest goals;
    private int[] kept = {};

    TightMoves(Problem problem, Codec codec, SearchTree tree, long distance, Meter meter) {
        this.problem = problem;
        this.codec = codec;
        this.tree = tree;
        this.distance = distance;
        this.meter = meter;
        expander = tree.outwards();
        goals = new GoalTest(problem, codec);
    }

    boolean isGoal(long[] code) {
        if (!goals.test(code, 0)) {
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
        int all = expander.expand(code);
        meter.generated(all);
        if (kept.length < all) {
            kept = new int[2 * all];
        }
        int count = 0;
        for (int index = 0; index < all; index++) {
            long reached = cost + expander.cost(index);
            if (reached <= distance && tree.cost(expander.codes(), index * codec.words()) == reached) {
                kept[count++] = index;
            }
        }
        return count;
    }

    long[] codes() {
        return expander.codes();
    }

    /** Where in {@link #codes} the state after a tight move is. */
    int at(int index) {
        return kept[index] * codec.words();
    }

    int move(int index) {
        return expander.move(kept[index]);
    }

    String print(long[] code) {
        return problem.rules().print(Expander.decode(problem, codec, code, 0));
    }
}
