package dev.fewest.tables.internal.task;

import dev.fewest.api.engine.Outcome;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import java.util.stream.IntStream;

/**
 * The nodes of a search: each is a state and the move from its parent. They never change, so a path is always one that the
 * start can play, even where a table of keys takes different states for the same. For one thread.
 */
public final class Nodes {
    /** The link of the start. */
    public static final long ROOT = -1;

    private final int words;
    /** A node is a link and then a code, and is known by where it begins. */
    private final WordList nodes;
    /** One more than the lowest cost of each key. */
    private final StateTable costs;

    public Nodes(Ledger ledger, int words) {
        this.words = words;
        nodes = new WordList(ledger);
        costs = new StateTable(ledger, words, 1);
    }

    /** A node and a move from it, in one word. */
    public static long link(long parent, int move) {
        return parent * Task.MOST_MOVES + move;
    }

    public static long parentOf(long link) {
        return link / Task.MOST_MOVES;
    }

    public static int moveOf(long link) {
        return (int) (link % Task.MOST_MOVES);
    }

    public void prefetch(long[] keys, int count) {
        costs.prefetch(keys, count);
    }

    /** Records the cost and returns true, if it is the first for the key or the lowest. */
    public boolean improves(long[] keys, int at, long cost) {
        long entry = costs.findOrAdd(keys, at);
        long known = costs.get(entry, 0);
        if (known != 0 && known - 1 <= cost) {
            return false;
        }
        costs.set(entry, 0, cost + 1);
        return true;
    }

    /** Whether the key has a lower cost than this. */
    public boolean isBeaten(long[] key, long cost) {
        long entry = costs.find(key, 0);
        return entry != StateTable.ABSENT && costs.get(entry, 0) - 1 < cost;
    }

    public long add(long link, long[] codes, int at) {
        long node = nodes.size();
        nodes.add(link);
        nodes.add(codes, at, words);
        return node;
    }

    public void read(long node, long[] code) {
        nodes.read(node + 1, code);
    }

    /** The moves from the start to a node. */
    public Outcome solution(long node) {
        IntStream.Builder taken = IntStream.builder();
        for (long link = nodes.get(node); link != ROOT; link = nodes.get(parentOf(link))) {
            taken.add(moveOf(link));
        }
        int[] backwards = taken.build().toArray();
        return Outcome.solved(IntStream.rangeClosed(1, backwards.length)
                .map(back -> backwards[backwards.length - back])
                .toArray());
    }
}
