package dev.fewest.api.kit;

import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The cheapest known cost of each state that a search has reached, and the way back from it. Threads may read it
 * together while none writes.
 *
 * <p>With unit costs and a way to step backwards no parent is stored: any neighbour of lower cost leads to a root.
 */
public final class SearchTree {
    /** The cost of a state that has not been reached. */
    public static final long UNREACHED = Long.MAX_VALUE;

    /** Twice the cost, unsigned, plus {@link #CLOSED} once the state has been taken at that cost. */
    private static final int LABEL = 0;

    private static final int PARENT = 1;
    private static final long CLOSED = 1;

    private final StateSpace space;
    final Ledger ledger;
    private final int words;
    final boolean storesParents;
    private final StateTable table;

    /** An empty tree, which grows in the space's direction. */
    public SearchTree(StateSpace space, Ledger ledger) {
        this.space = space;
        this.ledger = ledger;
        Problem problem = space.problem();
        words = space.words();
        storesParents = !problem.rules().unitCosts() || problem.predecessors().isEmpty();
        table = new StateTable(ledger, words, storesParents ? 1 + words : 1);
    }

    /** The space that it grows in. */
    public StateSpace space() {
        return space;
    }

    /** As {@link StateTable#prefetch}. */
    public void prefetch(long[] codes, int count) {
        table.prefetch(codes, count);
    }

    /** The cheapest known cost of a state, or {@link #UNREACHED}. */
    public long cost(long[] codes, int at) {
        long entry = table.find(codes, at);
        return entry == StateTable.ABSENT ? UNREACHED : table.get(entry, LABEL) >>> 1;
    }

    /**
     * Records a way to a state from a parent that is in the tree, and returns true, if it is the first or the cheapest.
     * A root costs 0 and is its own parent.
     */
    public boolean improve(long[] codes, int at, long cost, long[] parents, int parentAt) {
        long known = table.size();
        long entry = table.findOrAdd(codes, at);
        if (table.size() == known && table.get(entry, LABEL) >>> 1 <= cost) {
            return false;
        }
        table.set(entry, LABEL, cost << 1);
        if (storesParents) {
            for (int word = 0; word < words; word++) {
                table.set(entry, PARENT + word, parents[parentAt + word]);
            }
        }
        return true;
    }

    /** The states from the start to one that this tree, which grows forwards, has reached. */
    public List<int[]> path(long[] codes, int at) {
        return space.playable(fromStart(codes, at));
    }

    /** The states from the start to a goal, through one that both this tree and one from the goals have reached. */
    public List<int[]> pathThrough(long[] codes, int at, SearchTree fromGoals) {
        List<int[]> path = fromStart(codes, at);
        path.remove(path.size() - 1);
        path.addAll(fromGoals.toRoot(codes, at));
        return space.playable(path);
    }

    /**
     * Marks a state as taken at a cost, unless it already was or is known to cost less. Where no parents are stored,
     * this may be the first that the tree hears of that cost.
     */
    boolean close(long[] codes, int at, long cost) {
        long known = table.size();
        long entry = table.findOrAdd(codes, at);
        long label = table.get(entry, LABEL);
        if (table.size() == known && label >>> 1 <= cost && label != cost << 1) {
            return false;
        }
        table.set(entry, LABEL, cost << 1 | CLOSED);
        return true;
    }

    private List<int[]> fromStart(long[] codes, int at) {
        if (space.isReversed()) {
            throw new IllegalStateException("a path begins in the tree that grows from the start");
        }
        List<int[]> path = toRoot(codes, at);
        Collections.reverse(path);
        return path;
    }

    private List<int[]> toRoot(long[] codes, int at) {
        if (cost(codes, at) == UNREACHED) {
            throw new IllegalArgumentException("the tree has not reached that state");
        }
        Expander inwards = storesParents ? null : space.reversed().expander();
        long[] code = Arrays.copyOfRange(codes, at, at + words);
        List<int[]> path = new ArrayList<>();
        do {
            path.add(space.decode(code, 0));
        } while (inwards == null ? stepToParent(code) : stepToCheaper(code, inwards));
        return path;
    }

    private boolean stepToParent(long[] code) {
        long entry = table.find(code, 0);
        boolean moved = false;
        for (int word = 0; word < words; word++) {
            long parentWord = table.get(entry, PARENT + word);
            moved |= parentWord != code[word];
            code[word] = parentWord;
        }
        return moved;
    }

    private boolean stepToCheaper(long[] code, Expander inwards) {
        long cost = cost(code, 0);
        if (cost == 0) {
            return false;
        }
        int count = inwards.expand(code, 0);
        for (int index = 0; index < count; index++) {
            if (cost(inwards.codes(), index * words) < cost) {
                System.arraycopy(inwards.codes(), index * words, code, 0, words);
                return true;
            }
        }
        throw space.broken("the predecessors of " + space.problem().rules().print(space.decode(code, 0))
                + " do not mirror the moves");
    }
}
