package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.StateTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The cheapest known cost of each state that a search has reached, and the way back from it.
 *
 * <p>With unit costs and a way to step backwards no parent is stored: any neighbour of lower cost leads to a root.
 */
public final class SearchTree {
    /** The cost of a state that has not been reached. */
    public static final long UNREACHED = Long.MAX_VALUE;

    private static final int COST = 0;
    private static final int PARENT = 1;

    private final Problem problem;
    private final Codec codec;
    private final boolean fromStart;
    private final int words;
    private final boolean storesParents;
    private final StateTable table;

    private SearchTree(Problem problem, Codec codec, Ledger ledger, boolean fromStart) {
        this.problem = problem;
        this.codec = codec;
        this.fromStart = fromStart;
        words = codec.words();
        storesParents = !problem.rules().unitCosts() || problem.predecessors().isEmpty();
        table = new StateTable(ledger, words, storesParents ? 1 + words : 1);
    }

    public static SearchTree fromStart(Problem problem, Codec codec, Ledger ledger) {
        return new SearchTree(problem, codec, ledger, true);
    }

    public static SearchTree fromGoals(Problem problem, Codec codec, Ledger ledger) {
        return new SearchTree(problem, codec, ledger, false);
    }

    /** The states at which this tree begins. */
    public List<int[]> roots() {
        return fromStart ? List.of(problem.start()) : problem.goals().orElseThrow();
    }

    /** A new expander in the direction in which this tree grows. */
    public Expander outwards() {
        return fromStart ? Expander.forward(problem, codec) : Expander.backward(problem, codec);
    }

    Problem problem() {
        return problem;
    }

    Codec codec() {
        return codec;
    }

    boolean storesParents() {
        return storesParents;
    }

    public long size() {
        return table.size();
    }

    public void prefetch(long[] codes, int count) {
        table.prefetch(codes, count);
    }

    public long cost(long[] codes, int at) {
        return table.find(codes, at) ? table.get(COST) : UNREACHED;
    }

    /** Records a way to a state, and returns true, if it is the first or the cheapest. A root is its own parent. */
    public boolean improve(long[] codes, int at, long cost, long[] parent) {
        if (!table.add(codes, at) && table.get(COST) <= cost) {
            return false;
        }
        table.set(COST, cost);
        if (storesParents) {
            for (int word = 0; word < words; word++) {
                table.set(PARENT + word, parent[word]);
            }
        }
        return true;
    }

    /** The states between a reached one and its root, in the order of play. */
    public List<int[]> path(long[] codes, int at) {
        Expander inwards =
                storesParents ? null : fromStart ? Expander.backward(problem, codec) : Expander.forward(problem, codec);
        long[] code = Arrays.copyOfRange(codes, at, at + words);
        List<int[]> path = new ArrayList<>();
        do {
            path.add(Expander.decode(problem, codec, code, 0));
        } while (inwards == null ? stepToParent(code) : stepToCheaper(code, inwards));
        if (fromStart) {
            Collections.reverse(path);
        }
        return path;
    }

    /** The whole path through a state that both this tree, from the start, and one from the goals have reached. */
    public List<int[]> pathThrough(long[] codes, int at, SearchTree fromGoals) {
        List<int[]> path = path(codes, at);
        path.remove(path.size() - 1);
        path.addAll(fromGoals.path(codes, at));
        return path;
    }

    /** The reason to give when the tree has stopped growing without an answer. */
    public String exhausted() {
        return fromStart ? Proofs.noGoalAmong(size()) : Proofs.startNotAmong(size());
    }

    private boolean stepToParent(long[] code) {
        table.find(code, 0);
        boolean moved = false;
        for (int word = 0; word < words; word++) {
            long parentWord = table.get(PARENT + word);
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
        int count = inwards.expand(code);
        for (int index = 0; index < count; index++) {
            if (cost(inwards.codes(), index * words) < cost) {
                System.arraycopy(inwards.codes(), index * words, code, 0, words);
                return true;
            }
        }
        throw new IllegalStateException("the predecessors of "
                + problem.rules().print(Expander.decode(problem, codec, code, 0))
                + " do not mirror the moves; run fewest check puzzle "
                + problem.puzzle().name());
    }
}
