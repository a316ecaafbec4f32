package dev.fewest.tables.internal.relaxed;

import dev.fewest.api.Estimator;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A solution of the relaxed task, made of each node's cheapest achiever (Hoffmann and Nebel, 2001; Keyder and Geffner,
 * 2008). Its cost may be above the true one, but where there is none the state is a dead end. For one thread.
 */
final class RelaxedPlan {
    private final Relaxation graph;
    private final ReachCosts reached;
    private final int[] costs;
    private final int[] steps;
    private final BitSet taken = new BitSet();
    private final BitSet moves = new BitSet();

    /** A plan that counts its moves, or else their costs; none is then free, so that each is progress. */
    RelaxedPlan(Relaxation graph, boolean countsMoves) {
        this.graph = graph;
        reached = new ReachCosts(graph);
        steps = new int[graph.costs.length];
        costs = new int[steps.length];
        Arrays.setAll(
                costs,
                step -> graph.moves[step] == Relaxation.NO_MOVE ? 0 : countsMoves ? 1 : Math.max(1, graph.costs[step]));
    }

    /** Plans from the state, and returns the cost or {@link Estimator#DEAD_END}. */
    long from(int[] state) {
        if (!reached.from(state, costs, true)) {
            return Estimator.DEAD_END;
        }
        taken.clear();
        moves.clear();
        long cost = 0;
        steps[0] = reached.achievers[graph.goal];
        for (int at = 0, count = 1; at < count; at++) {
            int step = steps[at];
            cost += costs[step];
            if (graph.moves[step] != Relaxation.NO_MOVE) {
                moves.set(graph.moves[step]);
            }
            for (int input : graph.inputs[step]) {
                int achiever = reached.achievers[input];
                if (achiever >= 0 && !taken.get(achiever)) {
                    taken.set(achiever);
                    steps[count++] = achiever;
                }
            }
        }
        return cost;
    }

    /** Whether the last plan has the move. */
    boolean uses(int move) {
        return moves.get(move);
    }
}
