package dev.fewest.host.analysis;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the cheapest solutions, as the paths of moves that keep par. */
final class SolutionCount {
    private static final int BYTES_PER_COUNT = 64;

    private SolutionCount() {}

    /** The count from a start that is not dead; empty if a cycle that costs nothing makes them endless. */
    static Optional<BigInteger> of(PlayGraph graph, Ledger ledger) {
        if (graph.isGoal(PlayGraph.START)) {
            return Optional.of(BigInteger.ONE);
        }
        DistanceTable table = graph.table();
        ledger.reserve((long) Integer.BYTES * table.size());
        @Nullable BigInteger[] counts = new BigInteger[table.size()];
        BigInteger sum = BigInteger.ZERO;
        for (int state : graph.successorsFirst(true)) {
            graph.step();
            sum = BigInteger.ZERO;
            for (int nth = 0; nth < table.moveCount(state); nth++) {
                if (graph.keepsPar(state, nth)) {
                    int next = table.successor(state, nth);
                    BigInteger onwards = graph.isGoal(next) ? BigInteger.ONE : counts[next];
                    if (onwards == null) {
                        return Optional.empty();
                    }
                    sum = sum.signum() == 0 ? onwards : sum.add(onwards);
                }
            }
            ledger.reserve(BYTES_PER_COUNT + sum.bitLength() / Byte.SIZE);
            counts[state] = sum;
        }
        return Optional.of(sum);
    }
}
