package dev.fewest.host.analysis;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.SearchStopped;
import java.util.Arrays;

/**
 * A player who picks evenly among the legal moves, as a Markov chain on the states of unfinished games. The start is
 * the last of them. A move that changes nothing is left out, since the player just picks again.
 */
final class RandomWalk {
    private final int[] firsts;
    private final int[] targets;
    private final double[] shares;
    private final double[] wins;
    private final double[] losses;

    RandomWalk(PlayGraph graph, Ledger ledger) {
        DistanceTable table = graph.table();
        int[] states = graph.successorsFirst();
        long moves = 0;
        for (int state : states) {
            moves += table.moveCount(state);
        }
        if (moves > Integer.MAX_VALUE - Long.BYTES) {
            throw new SearchStopped("there are too many moves to work out a random player's chance");
        }
        ledger.reserve(Integer.BYTES * (moves + table.size()) + 4L * Double.BYTES * states.length);
        int[] numbers = new int[table.size()];
        Arrays.fill(numbers, -1);
        for (int number = 0; number < states.length; number++) {
            numbers[states[number]] = number;
        }
        firsts = new int[states.length + 1];
        targets = new int[(int) moves];
        shares = new double[states.length];
        wins = new double[states.length];
        losses = new double[states.length];
        for (int number = 0; number < states.length; number++) {
            graph.step();
            int end = firsts[number];
            for (int nth = 0; nth < table.moveCount(states[number]); nth++) {
                int next = table.successor(states[number], nth);
                if (numbers[next] < 0) {
                    (graph.isDead(next) ? losses : wins)[number]++;
                } else if (numbers[next] != number) {
                    targets[end++] = numbers[next];
                }
            }
            firsts[number + 1] = end;
            shares[number] = 1 / (end - firsts[number] + wins[number] + losses[number]);
            wins[number] *= shares[number];
            losses[number] *= shares[number];
        }
    }

    int size() {
        return shares.length;
    }

    /** The chance that the next move from a state wins. */
    double win(int state) {
        return wins[state];
    }

    /** The mean of the values after one move from a state, where the end of the game is worth 0. */
    double mean(int state, double[] values) {
        double sum = 0;
        for (int move = firsts[state]; move < firsts[state + 1]; move++) {
            sum += values[targets[move]];
        }
        return sum * shares[state];
    }

    /** A state's chances to lose, to win, and then to move to each state. */
    double[] row(int state) {
        double[] row = new double[2 + size()];
        row[0] = losses[state];
        row[1] = wins[state];
        for (int move = firsts[state]; move < firsts[state + 1]; move++) {
            row[2 + targets[move]] += shares[state];
        }
        return row;
    }
}
