package dev.fewest.engines.internal.paths;

import dev.fewest.api.InputException;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The number of tight paths to a goal from each state, summed depth-first, children before parents. */
final class PathCounts {
    private static final int STAGE = 0;

    /** The count if it fits in a word; if not, the complement of its index in {@link #large}. */
    private static final int COUNT = 1;

    private static final long ON_PATH = 0;
    private static final long ON_CYCLE = 1;
    private static final long COUNTED = 2;
    private static final long ENTER = 0;
    private static final long LEAVE = 1;
    private static final int BYTES_PER_LARGE = 72;

    private final TightMoves graph;
    private final Ledger ledger;
    private final StateTable table;
    private final List<BigInteger> large = new ArrayList<>();

    PathCounts(TightMoves graph, long[] start, Ledger ledger) {
        this.graph = graph;
        this.ledger = ledger;
        table = new StateTable(ledger, start.length, 2);
        long[] code = new long[start.length];
        WordList pending = new WordList(ledger);
        pending.add(start, 0, start.length);
        pending.add(ENTER);
        while (!pending.isEmpty()) {
            long step = pending.pop();
            pending.pop(code);
            if (step == LEAVE) {
                leave(code);
            } else if (table.add(code, 0)) {
                enter(code, pending);
            }
        }
    }

    BigInteger from(long[] codes, int at) {
        long stored = stored(codes, at);
        return stored >= 0 ? BigInteger.valueOf(stored) : large.get((int) ~stored);
    }

    boolean leadsToGoal(long[] codes, int at) {
        return stored(codes, at) != 0;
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
            long entry = table.find(graph.codes(), graph.at(index));
            if (entry == StateTable.ABSENT) {
                pending.add(graph.codes(), graph.at(index), code.length);
                pending.add(ENTER);
            } else if (table.get(entry, STAGE) == ON_PATH) {
                // Tight moves never lower the cost, so a cycle of them costs nothing.
                table.set(entry, STAGE, ON_CYCLE);
            }
        }
    }

    private void leave(long[] code) {
        long total = sumOfChildren(graph.expand(code));
        long entry = table.find(code, 0);
        if (table.get(entry, STAGE) == ON_CYCLE && total != 0) {
            throw new InputException("the cheapest solutions cannot be counted: a cycle through " + graph.print(code)
                    + " costs nothing, so they are endless; give one of its moves a cost");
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
            long stored = stored(graph.codes(), graph.at(index));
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
            sum = sum.add(from(graph.codes(), graph.at(index)));
        }
        ledger.reserve(BYTES_PER_LARGE + sum.bitLength() / Byte.SIZE);
        large.add(sum);
        return ~(large.size() - 1L);
    }
}
