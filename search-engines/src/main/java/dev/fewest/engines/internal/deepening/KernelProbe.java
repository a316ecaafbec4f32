package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The inner loop of IDA*. {@link Probes} copies this class, so it must have no lambda or nested class. */
final class KernelProbe implements Probe {
    private static final int NO_GOAL = -1;
    private static final int LONGEST_INTERVAL = 1 << 12;

    /** Keeps a limit from being noticed more than one per cent late. */
    private static final int EXPANSIONS_PER_UNREPORTED = 128;

    private final Kernel kernel;
    private final int[] edges;
    private final Meter meter;
    private int interval;
    private int closest;
    private int leastExcess = NOTHING_CUT;
    private long expanded;

    KernelProbe(Kernel kernel, MoveAutomaton automaton, Meter meter) {
        this.kernel = kernel;
        this.edges = automaton.edges;
        this.meter = meter;
    }

    @Override
    public int @Nullable [] search(int[] start, Branch branch, int bound) {
        int[] prefix = branch.moves();
        int estimate = kernel.load(start);
        for (int move : prefix) {
            estimate = kernel.advance(move, Kernel.NEVER - 1);
        }
        closest = estimate;
        if (estimate == 0 && kernel.isGoal()) {
            return prefix;
        }
        int firstLimit = bound - prefix.length - 1;
        int[] trail = new int[firstLimit + 1];
        int lastLimit = descend(branch.node(), trail);
        if (lastLimit == NO_GOAL) {
            return null;
        }
        int[] moves = Arrays.copyOf(prefix, bound - lastLimit);
        for (int limit = firstLimit; limit >= lastLimit; limit--) {
            moves[bound - 1 - limit] = MoveAutomaton.move(edges[trail[limit]]);
        }
        return moves;
    }

    /**
     * Walks the tree below a node. The limit is what is left of the bound after one more move, and the trail holds, for
     * each limit on the way down, where its edge is. Returns the limit of the move that reached a goal.
     */
    private int descend(int root, int[] trail) {
        // In locals, these stay in registers.
        Kernel state = kernel;
        int[] automaton = edges;
        int limit = trail.length - 1;
        int at = root;
        int generated = 0;
        int beforeReport = report(1, 0);
        while (true) {
            int edge = automaton[at];
            if (edge == MoveAutomaton.END) {
                if (++limit == trail.length) {
                    report(interval - beforeReport, generated);
                    return NO_GOAL;
                }
                at = trail[limit];
                state.undo(MoveAutomaton.move(automaton[at++]));
                continue;
            }
            generated++;
            int estimate = state.advance(MoveAutomaton.move(edge), limit);
            if (estimate > limit) {
                if (estimate - leastExcess < limit && estimate != Kernel.NEVER) {
                    leastExcess = estimate - limit;
                }
                at++;
                continue;
            }
            trail[limit] = at;
            if (estimate <= closest) {
                closest = estimate;
                if (estimate == 0 && state.isGoal()) {
                    report(interval - beforeReport, generated);
                    return limit;
                }
            }
            if (--beforeReport == 0) {
                beforeReport = report(interval, generated);
                generated = 0;
            }
            limit--;
            at = MoveAutomaton.next(edge);
        }
    }

    /** Tells the meter of the work since the last report, and returns how many expansions to make before the next. */
    private int report(int expansions, int generated) {
        meter.generated(generated);
        meter.expand(expansions);
        expanded += expansions;
        interval = (int) Math.min(LONGEST_INTERVAL, 1 + expanded / EXPANSIONS_PER_UNREPORTED);
        return interval;
    }

    @Override
    public int closest() {
        return closest;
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
