package dev.fewest.api.kit;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import java.util.List;
import java.util.function.LongBinaryOperator;

/**
 * A search tree with its open list: one direction of a best-first search, in any order. A state is reopened whenever it
 * is reached more cheaply. For one thread.
 *
 * <pre>{@code
 * BestFirst search = BestFirst.of(problem, context, (cost, estimate) -> cost + estimate);
 * while (search.next()) {
 *     if (search.isGoal()) {
 *         return Outcome.solvedAlong(search.path());
 *     }
 *     search.expand();
 * }
 * }</pre>
 *
 * <p>A small search is the textbook one. A large one is bound by cache misses, so it takes up to 32 states of the
 * lowest priority at once, and opens their successors together after the last of them.
 */
public final class BestFirst implements AutoCloseable {
    private static final int BATCH = 32;
    private static final long SMALL_SEARCH = 1 << 12;

    private final SearchTree tree;
    private final Priority order;
    private final Meter meter;
    private final boolean mayDefer;
    private final int words;
    private final Expander expander;

    /** An entry is a code, then the move that leads back to its parent. */
    private final OpenList open;

    private final long[] entry;
    private final long[] code;
    private final NodeBatch taken;
    private final NodeBatch successors;
    private int current;
    private long priority;
    private long expanded;
    private long duplicates;

    private BestFirst(SearchTree tree, Priority order, Meter meter, boolean mayDefer) {
        this.tree = tree;
        this.order = order;
        this.meter = meter;
        this.mayDefer = mayDefer;
        words = tree.space().words();
        expander = tree.space().expander();
        open = new OpenList(tree.ledger, words + 1);
        entry = new long[words + 1];
        code = new long[words];
        taken = new NodeBatch(words);
        successors = new NodeBatch(words);
        for (long[] root : tree.space().roots()) {
            tree.improve(root, 0, 0, root, 0);
            successors.add(root, 0, 0, Expander.NO_MOVE, 0);
            open(successors.size() - 1);
        }
        successors.clear();
    }

    /** A search from the start with the context's heuristic, in the order of a formula of the cost so far and the estimate. */
    public static BestFirst of(Problem problem, SearchContext context, LongBinaryOperator formula) {
        return of(problem, context.heuristic(), context, formula);
    }

    /** As {@link #of(Problem, SearchContext, LongBinaryOperator)}, with this heuristic. */
    public static BestFirst of(
            Problem problem, Heuristic heuristic, SearchContext context, LongBinaryOperator formula) {
        StateSpace space = StateSpace.of(problem, context.codec());
        Priority order = Priority.of(space, heuristic.toGoal(context.tables()), formula);
        return alone(new SearchTree(space, new Ledger(context)), order, context.meter());
    }

    /**
     * A search from the roots of an empty tree, which is sure to hold only the states that have been taken. While
     * duplicates are rare, a state is not looked up until then, as many never are.
     */
    public static BestFirst alone(SearchTree tree, Priority order, Meter meter) {
        return new BestFirst(tree, order, meter, !tree.storesParents);
    }

    /**
     * One side of a search from both ends. Its tree holds every state that has been ranked, and {@code order} is asked
     * exactly when a state's cost falls, which is the time to look for it in the other side's tree.
     */
    public static BestFirst facingAnother(SearchTree tree, Priority order, Meter meter) {
        return new BestFirst(tree, order, meter, false);
    }

    /** Closes an open state of the lowest priority and makes it the current one; returns false if none is left. */
    public boolean next() {
        while (++current < taken.size() || takeBatch()) {
            if (tree.close(taken.codes(), current * words, taken.cost(current))) {
                return true;
            }
            duplicates++;
        }
        return false;
    }

    /** Generates the current state's successors, and counts the work on the meter. */
    public void expand() {
        meter.expand();
        expanded++;
        int count = expander.expand(taken.codes(), current * words);
        meter.generated(count);
        for (int index = 0; index < count; index++) {
            if (expander.move(index) != taken.undo(current)) {
                long cost = Math.addExact(cost(), expander.cost(index));
                successors.add(expander.codes(), index * words, cost, expander.undo(index), current);
            }
        }
    }

    /** The current state's code, in an array that the next call overwrites. */
    public long[] code() {
        taken.read(current, code);
        return code;
    }

    /** The states from the start to the current one. */
    public List<int[]> path() {
        return tree.path(code(), 0);
    }

    /** Gives back its tree's memory, which otherwise goes when the run ends. */
    @Override
    public void close() {
        tree.ledger.close();
    }

    /** The cost at which the current state was reached. */
    public long cost() {
        return taken.cost(current);
    }

    /** The current state's priority, which was the lowest in the open list when its batch was taken. */
    public long priority() {
        return priority;
    }

    /** Whether the current state is a goal. */
    public boolean isGoal() {
        return expander.isGoal(taken.codes(), current * words);
    }

    /** How many entries wait in the open list, outdated ones included. */
    public long openSize() {
        return open.size();
    }

    /** How many expansions it has made. */
    public long expanded() {
        return expanded;
    }

    private boolean takeBatch() {
        openSuccessors();
        taken.clear();
        current = 0;
        if (open.isEmpty()) {
            return false;
        }
        priority = open.topPriority();
        int most = expanded < SMALL_SEARCH ? 1 : BATCH;
        do {
            long cost = open.pop(entry);
            taken.add(entry, 0, cost, (int) entry[words], 0);
        } while (taken.size() < most && !open.isEmpty() && open.topPriority() == priority);
        tree.prefetch(taken.codes(), taken.size());
        return true;
    }

    private void openSuccessors() {
        boolean deferLookUps = mayDefer && expanded >= SMALL_SEARCH && duplicates < expanded;
        if (!deferLookUps) {
            tree.prefetch(successors.codes(), successors.size());
        }
        for (int index = 0; index < successors.size(); index++) {
            if (deferLookUps || improves(index)) {
                open(index);
            } else {
                duplicates++;
            }
        }
        successors.clear();
    }

    private boolean improves(int index) {
        int parentAt = successors.parent(index) * words;
        return tree.improve(successors.codes(), index * words, successors.cost(index), taken.codes(), parentAt);
    }

    private void open(int index) {
        long rank = order.rank(successors.codes(), index * words, successors.cost(index));
        if (rank != Priority.NEVER) {
            successors.read(index, entry);
            entry[words] = successors.undo(index);
            open.push(rank, successors.cost(index), entry, 0);
        }
    }
}
