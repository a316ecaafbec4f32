package dev.fewest.engines.internal.deepening;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Says which moves are worth trying after the moves made so far. Immutable.
 *
 * <p>A node is an offset into {@link #edges}, where its edges follow in order of move id up to an {@link #END}. An edge
 * holds the move in its low {@link #MOVE_BITS} bits and the next node above them.
 */
final class MoveAutomaton {
    static final int MOVE_BITS = 10;
    static final int MOST_MOVES = 1 << MOVE_BITS;
    static final int MOST_EDGES = 1 << (Integer.SIZE - 1 - MOVE_BITS);
    static final int END = -1;

    final int[] edges;
    private final int[] roots;

    MoveAutomaton(int[] edges, int[] roots) {
        this.edges = edges;
        this.roots = roots;
    }

    /** Allows every move except the one that undoes the last, if the inverses are known. It has one root. */
    static MoveAutomaton withoutUndoing(int moves, Optional<IntUnaryOperator> inverses) {
        int nodes = inverses.isPresent() ? moves + 1 : 1;
        int[] edges = new int[nodes * (moves + 1)];
        Arrays.fill(edges, END);
        for (int node = 0; node < nodes; node++) {
            int undoing = node == 0 ? -1 : inverses.orElseThrow().applyAsInt(node - 1);
            int at = node * (moves + 1);
            for (int move = 0; move < moves; move++) {
                if (move != undoing) {
                    edges[at++] = edge(move, nodes == 1 ? 0 : (move + 1) * (moves + 1));
                }
            }
        }
        return new MoveAutomaton(edges, new int[] {0});
    }

    static int edge(int move, int next) {
        return next << MOVE_BITS | move;
    }

    static int move(int edge) {
        return edge & (MOST_MOVES - 1);
    }

    static int next(int edge) {
        return edge >>> MOVE_BITS;
    }

    /** The node for a state of the given class, by its index, before any move. */
    int root(int classIndex) {
        return roots[classIndex];
    }
}
