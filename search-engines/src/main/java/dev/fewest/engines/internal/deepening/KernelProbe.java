package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import org.jspecify.annotations.Nullable;

/** The inner loop of IDA*. {@link Probes} copies this class, so it must have no lambda or nested class. */
final class KernelProbe implements Probe {
    private final Kernel kernel;
    private final int[] edges;
    private final Meter meter;
    private int[] solution = {};
    private int bound;
    private int leastExcess = NOTHING_CUT;
    private long expanded;

    KernelProbe(Kernel kernel, MoveAutomaton automaton, Meter meter) {
        this.kernel = kernel;
        this.edges = automaton.edges;
        this.meter = meter;
    }

    @Override
    public int @Nullable [] search(int[] start, Branch branch, int newBound) {
        bound = newBound;
        int[] prefix = branch.moves();
        int estimate = kernel.load(start);
        for (int move : prefix) {
            estimate = kernel.advance(move, Kernel.NEVER - 1);
        }
        if (estimate == 0 && kernel.isGoal()) {
            return prefix;
        }
        if (!descend(branch.node(), bound - prefix.length - 1)) {
            return null;
        }
        System.arraycopy(prefix, 0, solution, 0, prefix.length);
        return solution;
    }

    /** {@code limit} is what is left of the bound after one more move. */
    private boolean descend(int node, int limit) {
        meter.expand();
        expanded++;
        int at = node;
        for (int edge = edges[at]; edge != MoveAutomaton.END; edge = edges[++at]) {
            int move = MoveAutomaton.move(edge);
            int estimate = kernel.advance(move, limit);
            if (estimate > limit) {
                if (estimate != Kernel.NEVER && estimate - limit < leastExcess) {
                    leastExcess = estimate - limit;
                }
                continue;
            }
            boolean goal = estimate == 0 && kernel.isGoal();
            if (goal || descend(MoveAutomaton.next(edge), limit - 1)) {
                record(move, bound - limit, goal);
                meter.generated(at + 1L - node);
                return true;
            }
            kernel.undo(move);
        }
        meter.generated(at - node);
        return false;
    }

    private void record(int move, int depth, boolean last) {
        if (last) {
            solution = new int[depth];
        }
        solution[depth - 1] = move;
    }

    @Override
    public int leastExcess() {
        return leastExcess;
    }

    @Override
    public long expanded() {
        return expanded;
    }
}
