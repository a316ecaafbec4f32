package dev.fewest.tables.internal.linear;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A vector, and the cheapest way to add each multiple of it by the moves that add one, such as a wheel's turns. */
final class Multiples {
    final int[] vector;
    /** By multiple. The first move adds the vector itself, so all can be made. */
    final long[] costs;

    private final int[] lastMoves;
    private final int[] previous;

    Multiples(int[] vector, int modulus) {
        this.vector = vector;
        costs = new long[modulus];
        lastMoves = new int[modulus];
        previous = new int[modulus];
        Arrays.fill(costs, 1, modulus, Long.MAX_VALUE);
    }

    /** Takes a move, and returns true, if what it adds is a multiple. */
    boolean take(int move, long cost, int[] added) {
        int modulus = costs.length;
        for (int times = 0; times < modulus; times++) {
            int at = 0;
            while (at < added.length && times * vector[at] % modulus == added[at]) {
                at++;
            }
            if (at == added.length) {
                relax(move, cost, times);
                return true;
            }
        }
        return false;
    }

    private void relax(int move, long cost, int times) {
        for (int first = 0; first < costs.length; first++) {
            int from = first;
            int to = (from + times) % costs.length;
            while (costs[from] != Long.MAX_VALUE && costs[from] + cost < costs[to]) {
                costs[to] = costs[from] + cost;
                lastMoves[to] = move;
                previous[to] = from;
                from = to;
                to = (from + times) % costs.length;
            }
        }
    }

    IntStream moves(int multiple) {
        return IntStream.iterate(multiple, rest -> rest != 0, rest -> previous[rest])
                .map(rest -> lastMoves[rest]);
    }
}
