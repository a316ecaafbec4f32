package dev.fewest.host.analysis;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the cheapest solutions, by passing each state's number of paths on along the moves that keep par. */
final class SolutionCount {
    private static final int BYTES_PER_CARRY = 128;
    private static final long PASSED_ON = -1;

    private final PlayGraph graph;
    private final DistanceTable table;
    private final Ledger ledger;

    /** The paths from the start to each state are its word here and its carry, which few have. */
    private final long[] words;

    private final Map<Integer, BigInteger> carries = new HashMap<>();
    private BigInteger solutions = BigInteger.ZERO;

    private SolutionCount(PlayGraph graph, Ledger ledger) {
        this.graph = graph;
        this.ledger = ledger;
        table = graph.table();
        words = ledger.longs(table.size());
        words[PlayGraph.START] = 1;
    }

    /** The count from a start that is not dead; empty if a cycle that costs nothing makes them endless. */
    static Optional<BigInteger> of(PlayGraph graph, Ledger ledger) {
        return graph.isGoal(PlayGraph.START) ? Optional.of(BigInteger.ONE) : new SolutionCount(graph, ledger).count();
    }

    private Optional<BigInteger> count() {
        int[] order = successorsFirst();
        for (int at = order.length - 1; at >= 0; at--) {
            graph.step();
            if (words[order[at]] > 0 && !passOn(order[at])) {
                return Optional.empty();
            }
        }
        return Optional.of(solutions);
    }

    /** Where every move costs something, the table's own order will do, and saves a search. */
    private int[] successorsFirst() {
        if (!table.problem().rules().unitCosts()) {
            return graph.successorsFirst(true);
        }
        ledger.reserve((long) Integer.BYTES * table.solvable());
        int[] order = new int[table.solvable()];
        Arrays.setAll(order, table::nearest);
        return order;
    }

    /** Returns false if a move closes a cycle. */
    private boolean passOn(int state) {
        long word = words[state];
        BigInteger carry = carries.isEmpty() ? null : carries.remove(state);
        words[state] = PASSED_ON;
        long distance = table.distance(state);
        int moves = table.moveCount(state);
        for (int nth = 0; nth < moves; nth++) {
            int next = table.successor(state, nth);
            long after = table.distance(next);
            if (after != DistanceTable.NONE && after <= distance && after == distance - table.moveCost(state, nth)) {
                if (after == 0 && graph.isGoal(next)) {
                    solutions = solutions.add(BigInteger.valueOf(word)).add(carry == null ? BigInteger.ZERO : carry);
                } else if (words[next] == PASSED_ON) {
                    return false;
                } else {
                    add(next, word, carry);
                }
            }
        }
        return true;
    }

    private void add(int state, long word, @Nullable BigInteger carry) {
        if (words[state] > Long.MAX_VALUE - word) {
            carry(state, BigInteger.valueOf(word));
        } else {
            words[state] += word;
        }
        if (carry != null) {
            carry(state, carry);
        }
    }

    private void carry(int state, BigInteger paths) {
        if (!carries.containsKey(state)) {
            ledger.reserve(BYTES_PER_CARRY + paths.bitLength() / Byte.SIZE);
        }
        carries.merge(state, paths, BigInteger::add);
    }
}
