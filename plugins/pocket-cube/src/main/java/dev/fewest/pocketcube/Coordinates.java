package dev.fewest.pocketcube;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A state as two numbers that turns change separately: the order of the corners and their twists. It holds the tables
 * of one metric, which take milliseconds to make.
 */
final class Coordinates {
    static final int ORDERS = 5040;

    /** The last corner's twist follows from the others. */
    static final int TWISTINGS = 729;

    private static final Map<Boolean, Coordinates> BY_METRIC = new ConcurrentHashMap<>();

    final int[] moves;

    /** By a coordinate times the number of moves, plus a move's index, the coordinate after that move. */
    final int[] nextOrder;

    final int[] nextTwisting;

    private Coordinates(boolean halfTurns) {
        moves = CubeRules.moveIds(halfTurns);
        nextOrder = new int[ORDERS * moves.length];
        nextTwisting = new int[TWISTINGS * moves.length];
        int[] state = new int[Corners.MOVING];
        int[] next = new int[Corners.MOVING];
        for (int value = 0; value < ORDERS; value++) {
            fill(value, value % TWISTINGS, state);
            for (int index = 0; index < moves.length; index++) {
                Corners.play(moves[index], state, next);
                nextOrder[value * moves.length + index] = order(next);
                if (value < TWISTINGS) {
                    nextTwisting[value * moves.length + index] = twisting(next);
                }
            }
        }
    }

    static Coordinates of(CubeRules rules) {
        return BY_METRIC.computeIfAbsent(rules.halfTurns(), Coordinates::new);
    }

    /** The rank of the corners' order; 0 when solved. */
    static int order(int[] state) {
        int rank = 0;
        int unused = (1 << Corners.MOVING) - 1;
        for (int place = 0; place < Corners.MOVING; place++) {
            int corner = 1 << (state[place] / Corners.TWISTS);
            rank = rank * (Corners.MOVING - place) + Integer.bitCount(unused & (corner - 1));
            unused ^= corner;
        }
        return rank;
    }

    /** The twists as a number in base three; 0 when solved. */
    static int twisting(int[] state) {
        int twisting = 0;
        for (int place = Corners.MOVING - 2; place >= 0; place--) {
            twisting = twisting * Corners.TWISTS + state[place] % Corners.TWISTS;
        }
        return twisting;
    }

    static void fill(int order, int twisting, int[] state) {
        int rank = order;
        for (int place = Corners.MOVING - 1; place >= 0; place--) {
            state[place] = rank % (Corners.MOVING - place);
            rank /= Corners.MOVING - place;
            for (int later = place + 1; later < Corners.MOVING; later++) {
                state[later] += state[later] >= state[place] ? 1 : 0;
            }
        }
        int twists = twisting;
        int sum = 0;
        for (int place = 0; place < Corners.MOVING; place++) {
            int twist = place < Corners.MOVING - 1 ? twists % Corners.TWISTS : Math.floorMod(-sum, Corners.TWISTS);
            state[place] = state[place] * Corners.TWISTS + twist;
            twists /= Corners.TWISTS;
            sum += twist;
        }
    }
}
