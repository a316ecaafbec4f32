package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of IDA*. It recurses, which measured faster than a loop with a stack of its own. {@link
 * DepthFirstCopies} copies this class, so it must have no lambda or nested class.
 */
final class KernelDepthFirst extends DepthFirst {
    private static final int LONGEST_INTERVAL = 1 << 12;

    /** Keeps a limit from being noticed more than one per cent late. */
    private static final int EXPANSIONS_PER_UNREPORTED = 128;

    private final Kernel kernel;
    private final int[] edges;
    private final boolean triesIllegalMoves;
    private final Meter meter;
    /** The moves from a goal back to the branch. */
    private int[] trail = {};

    private int trailed;
    private int interval = 1;
    private int beforeReport = 1;
    private int newlyGenerated;

    KernelDepthFirst(Kernel kernel, MoveAutomaton automaton, Meter meter) {
        this.kernel = kernel;
        this.edges = automaton.edges;
        this.triesIllegalMoves = !automaton.listsOnlyLegalMoves;
        this.meter = meter;
    }

    @Override
    int @Nullable [] search(int[] start, Branch branch, int bound) {
        int[] prefix = branch.moves();
        int estimate = kernel.load(start);
        for (int move : prefix) {
            estimate = kernel.advance(move, Kernel.NEVER - 1);
        }
        if (arrives(estimate)) {
            return prefix;
        }
        trail = new int[bound - branch.cost()];
        trailed = 0;
        boolean found = descend(branch.node(), bound - branch.cost());
        report();
        if (!found) {
            return null;
        }
        int[] moves = Arrays.copyOf(prefix, prefix.length + trailed);
        for (int step = 0; step < trailed; step++) {
            moves[moves.length - 1 - step] = trail[step];
        }
        return moves;
    }

    /** Walks the tree below a node with so much left of the bound. Returns whether it reached a goal. */
    private boolean descend(int node, int left) {
        if (--beforeReport == 0) {
            report();
        }
        for (int at = node; edges[at] != MoveAutomaton.END; at++) {
            int edge = edges[at];
            int move = MoveAutomaton.move(edge);
            newlyGenerated++;
            int limit = left - kernel.cost(move);
            int estimate = kernel.advance(move, limit);
            if (estimate > limit) {
                if (estimate == Kernel.NEVER) {
                    newlyGenerated -= triesIllegalMoves ? 1 : 0;
                } else if ((long) estimate - limit < leastExcess) {
                    leastExcess = (long) estimate - limit;
                }
                continue;
            }
            if ((estimate <= closest && arrives(estimate)) || descend(MoveAutomaton.next(edge), limit)) {
                trail[trailed++] = move;
                return true;
            }
            kernel.undo(move);
        }
        return false;
    }

    /** Notes the lowest estimate so far, and says whether the working state is a goal. */
    private boolean arrives(int estimate) {
        closest = estimate;
        return estimate == 0 && kernel.isGoal();
    }

    /** Tells the meter of the work since the last report, and sets how many expansions to make before the next. */
    private void report() {
        int expansions = interval - beforeReport;
        meter.generated(newlyGenerated);
        generated += newlyGenerated;
        newlyGenerated = 0;
        meter.expand(expansions);
        expanded += expansions;
        interval = (int) Math.min(LONGEST_INTERVAL, 1 + expanded / EXPANSIONS_PER_UNREPORTED);
        beforeReport = interval;
    }
}
