package dev.fewest.api.kit;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The number of paths to a goal from each state that a start reaches, summed depth-first, children before parents. */
public final class PathCounts {
    /** The moves that paths may take, between codes. */
    public interface Graph {
        /** Whether paths end here. */
        boolean isGoal(long[] code);

        /** Returns how many moves leave the state. */
        int expand(long[] code);

        /** The codes that the last expansion led to, one after another. */
        long[] successors();
    }

    private static final int STAGE = 0;

    /** The count if it fits in a word; if not, the complement of its index in {@link #large}. */
    private static final int COUNT = 1;

    private static final long ON_PATH = 0;
    private static final long ON_CYCLE = 1;
    private static final long COUNTED = 2;
    private static final long ENTER = 0;
    private static final long LEAVE = 1;
    private static final int BYTES_PER_LARGE = 72;

    private final Graph graph;
    private final Ledger ledger;
    private final StateTable table;
    private final List<BigInteger> large = new ArrayList<>();
    private final int words;
    private long @Nullable [] cycle;

    /** Counts, in memory that the ledger accounts for. */
    public PathCounts(Graph graph, long[] start, Ledger ledger) {
        this.graph = graph;
        this.ledger = ledger;
        words = start.length;
        table = new StateTable(ledger, start.length, 2);
        long[] code = new long[start.length];
        WordList pending = new WordList(ledger);
        pending.add(start, 0, start.length);
        pending.add(ENTER);
        while (!pending.isEmpty() && cycle == null) {
            long step = pending.pop();
            pending.pop(code);
            if (step == LEAVE) {
                leave(code);
            } else if (table.add(code, 0)) {
                enter(code, pending);
            }
        }
    }

    /** A state on a cycle that leads to a goal, if there is one. The paths are then endless, and the counts void. */
    public Optional<long[]> cycle() {
        return Optional.ofNullable(cycle);
    }

    /** The number of paths from the state with this code. */
    public BigInteger from(long[] codes, int at) {
        long stored = stored(codes, at);
        return stored >= 0 ? BigInteger.valueOf(stored) : large.get((int) ~stored);
    }

    private long stored(long[] codes, int at) {
        long entry = table.find(codes, at);
        return entry == StateTable.ABSENT ? 0 : table.get(entry, COUNT);
    }

    private void enter(long[] code, WordList pending) {
        if (graph.isGoal(code)) {
            finish(table.find(code, 0), 1);
            return;
        }
        pending.add(code, 0, code.length);
        pending.add(LEAVE);
        int count = graph.expand(code);
        for (int index = 0; index < count; index++) {
            long entry = table.find(graph.successors(), index * words);
            if (entry == StateTable.ABSENT) {
                pending.add(graph.successors(), index * words, code.length);
                pending.add(ENTER);
            } else if (table.get(entry, STAGE) == ON_PATH) {
                table.set(entry, STAGE, ON_CYCLE);
            }
        }
    }

    private void leave(long[] code) {
        long total = sumOfChildren(graph.expand(code));
        long entry = table.find(code, 0);
        if (table.get(entry, STAGE) == ON_CYCLE && total != 0) {
            cycle = code.clone();
        }
        finish(entry, total);
    }

    private void finish(long entry, long count) {
        table.set(entry, STAGE, COUNTED);
        table.set(entry, COUNT, count);
    }

    private long sumOfChildren(int count) {
        long sum = 0;
        for (int index = 0; index < count; index++) {
            long stored = stored(graph.successors(), index * words);
            sum += stored;
            if (stored < 0 || sum < 0) {
                return largeSumOfChildren(count);
            }
        }
        return sum;
    }

    private long largeSumOfChildren(int count) {
        BigInteger sum = BigInteger.ZERO;
        for (int index = 0; index < count; index++) {
            sum = sum.add(from(graph.successors(), index * words));
        }
        ledger.reserve(BYTES_PER_LARGE + sum.bitLength() / Byte.SIZE);
        large.add(sum);
        return ~(large.size() - 1L);
    }
}
