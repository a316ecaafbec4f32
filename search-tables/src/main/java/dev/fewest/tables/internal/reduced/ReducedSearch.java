package dev.fewest.tables.internal.reduced;

import dev.fewest.api.Estimator;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.OpenList;
import dev.fewest.tables.internal.task.Nodes;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * A* on states that the start really reaches, with duplicates told by their keys (Domshlak, Katz and Shleyfman, 2012). A
 * node's priority is never below its parent's, and ties go to the deepest, so each priority is searched depth first.
 *
 * <p>A stronger heuristic needs no restart. A node that an older one ranked is estimated again when it is taken, and goes
 * back if that raises it. A slow one is asked only then, as many nodes are never taken (Tolpin and others, 2013).
 */
final class ReducedSearch implements AutoCloseable {
    /** An entry of the open list is a node and, in these low bits, the number of the estimator that ranked it. */
    private static final int EPOCH_BITS = 8;

    private static final int EPOCH_MASK = (1 << EPOCH_BITS) - 1;

    private final ReducedSpace space;
    private final SearchContext context;
    private final Meter meter;
    private final IntUnaryOperator moveOrder;
    private final Ledger ledger;
    private final long[] entry = new long[1];
    private final long[] code;
    private Nodes nodes;
    private OpenList open;
    private Estimates estimates;
    private int epoch;
    private long generated;

    /** The full estimator, and the one that ranks new nodes: the same, unless that is slow. */
    record Estimates(Estimator full, Estimator quick) {
        boolean isLazy() {
            return !full.equals(quick);
        }
    }

    /** No priority is below the floor, which no solution may be either. Of equal successors, the highest in order is first. */
    ReducedSearch(
            ReducedSpace space, Estimates estimates, long floor, IntUnaryOperator moveOrder, SearchContext context) {
        this.space = space;
        this.estimates = estimates;
        this.moveOrder = moveOrder;
        this.context = context;
        meter = context.meter();
        ledger = new Ledger(context);
        code = space.start();
        begin(floor);
    }

    private void begin(long floor) {
        nodes = new Nodes(ledger, code.length);
        open = new OpenList(ledger, entry.length);
        long[] start = space.start();
        nodes.improves(space.key(start), 0, 0);
        long estimate = estimates.full().estimate(space.decode(start));
        push(nodes.add(Nodes.ROOT, start, 0), 0, Math.max(floor, estimate), epoch);
    }

    /** On the change to a slow heuristic it starts again, which is quicker than to ask that about all that is open. */
    void use(Estimates stronger) {
        boolean restarts = stronger.isLazy() && !estimates.isLazy();
        estimates = stronger;
        epoch++;
        if (restarts) {
            ledger.close();
            begin(0);
        }
    }

    /** How often it has taken the full estimate, or might have. */
    long generated() {
        return generated;
    }

    /** No solution costs less than this, which is {@link Long#MAX_VALUE} once it is proven that there is none. */
    long bound() {
        return open.isEmpty() ? Long.MAX_VALUE : open.topPriority();
    }

    /** Searches until it finds a cheapest solution, the bound rises, or it has generated so many states in all. */
    Optional<Outcome> advance(long mostGenerated) {
        long priority = bound();
        while (generated < mostGenerated && !open.isEmpty() && open.topPriority() == priority) {
            long cost = open.pop(entry);
            long node = entry[0] >>> EPOCH_BITS;
            nodes.read(node, code);
            if (nodes.isBeaten(space.key(code), cost)) {
                continue;
            }
            int[] state = space.decode(code);
            boolean isOutdated = ((entry[0] ^ epoch) & EPOCH_MASK) != 0;
            generated += isOutdated ? 1 : 0;
            long estimate = isOutdated ? estimates.full().estimate(state) : 0;
            if (estimate > priority - cost) {
                context.checkpoint();
                push(node, cost, estimate, epoch);
            } else if (space.isGoal(state)) {
                return Optional.of(nodes.solution(node));
            } else {
                expand(node, cost, priority);
            }
        }
        return Optional.empty();
    }

    private void expand(long node, long costSoFar, long priority) {
        meter.expand();
        int count = space.expand(code, moveOrder);
        meter.generated(count);
        generated += estimates.isLazy() ? 0 : count;
        nodes.prefetch(space.keys(), count);
        for (int at = 0; at < count; at++) {
            long cost = Math.addExact(costSoFar, space.cost(at));
            if (nodes.improves(space.keys(), at * code.length, cost)) {
                long estimate = estimates.quick().estimate(space.state(at));
                if (estimate != Estimator.DEAD_END) {
                    push(
                            space.add(at, node, nodes),
                            cost,
                            Math.max(estimate, priority - cost),
                            estimates.isLazy() ? epoch - 1 : epoch);
                }
            }
        }
    }

    private void push(long node, long cost, long estimate, int rankedIn) {
        if (estimate != Estimator.DEAD_END) {
            entry[0] = node << EPOCH_BITS | (rankedIn & EPOCH_MASK);
            open.push(Math.addExact(cost, estimate), cost, entry, 0);
        }
    }

    @Override
    public void close() {
        ledger.close();
    }
}
