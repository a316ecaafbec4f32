package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.engine.Meter;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.OpenList;

/** A search tree with its open list: one direction of a best-first search. A state is reopened whenever it improves. */
public final class BestFirst {
    /** The priority of a state that is not worth opening. */
    public static final long NEVER = Long.MAX_VALUE;

    private final SearchTree tree;
    private final OpenList open;
    private final Expander expander;
    private final Meter meter;
    private final Priority priority;
    private final int words;
    private final long[] current;
    private long cost;

    public BestFirst(SearchTree tree, Codec codec, Ledger ledger, Meter meter, Priority priority) {
        this.tree = tree;
        this.meter = meter;
        this.priority = priority;
        words = codec.words();
        open = new OpenList(ledger, words);
        expander = tree.outwards();
        current = new long[words];
        for (int[] root : tree.roots()) {
            long[] code = Expander.encode(codec, root);
            tree.improve(code, 0, 0, code);
            offer(code, 0, root, 0);
        }
    }

    /** The order of A*: the cost so far plus the estimate. */
    public static Priority costPlus(Estimator estimator) {
        return (codes, at, state, cost) -> {
            long estimate = Guidance.estimate(estimator, state);
            return estimate == Estimator.DEAD_END ? NEVER : Math.addExact(cost, estimate);
        };
    }

    public boolean hasOpen() {
        return !open.isEmpty();
    }

    public long openSize() {
        return open.size();
    }

    public long lowestPriority() {
        return open.topPriority();
    }

    /** Makes the best open entry current. Returns false if its state has since been reached more cheaply. */
    public boolean takeBest() {
        cost = open.pop(current);
        return tree.cost(current, 0) == cost;
    }

    public long[] current() {
        return current;
    }

    public void expandCurrent() {
        meter.expand();
        int count = expander.expand(current);
        meter.generated(count);
        long[] codes = expander.codes();
        tree.prefetch(codes, count);
        for (int index = 0; index < count; index++) {
            long reached = Math.addExact(cost, expander.cost(index));
            if (tree.improve(codes, index * words, reached, current)) {
                offer(codes, index * words, expander.state(index), reached);
            }
        }
    }

    private void offer(long[] codes, int at, int[] state, long reached) {
        long rank = priority.of(codes, at, state, reached);
        if (rank != NEVER) {
            open.push(rank, reached, codes, at);
        }
    }

    /** Ranks a state each time that it is reached more cheaply than before: no less than the cost, or {@link #NEVER}. */
    @FunctionalInterface
    public interface Priority {
        long of(long[] codes, int at, int[] state, long cost);
    }
}
