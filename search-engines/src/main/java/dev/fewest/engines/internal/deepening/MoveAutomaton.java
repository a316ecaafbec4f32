package dev.fewest.engines.internal.deepening;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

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

    /** False if it does not know which moves are legal, and leaves that to the kernel. */
    final boolean listsOnlyLegalMoves;

    private final int[] roots;

    MoveAutomaton(int[] edges, int[] roots, boolean listsOnlyLegalMoves) {
        this.edges = edges;
        this.roots = roots;
        this.listsOnlyLegalMoves = listsOnlyLegalMoves;
    }

    /** Allows every move id below {@code count}, but for the inverse of the last move. It has one root. */
    static MoveAutomaton withoutUndoing(int count, IntUnaryOperator inverse) {
        return withoutUndoing(new int[][] {IntStream.range(0, count).toArray()}, new int[1][count], inverse, false);
    }

    /** Allows every legal move, but for the inverse of the last one. */
    static MoveAutomaton withoutUndoing(MoveClasses classes, IntUnaryOperator inverse) {
        return withoutUndoing(classes.moves, classes.targets, inverse, true);
    }

    /** Each class has a root, then for each of its moves a node that lacks it. */
    private static MoveAutomaton withoutUndoing(
            int[][] moves, int[][] targets, IntUnaryOperator inverse, boolean onlyLegal) {
        int[] roots = new int[moves.length];
        int length = 0;
        for (int from = 0; from < moves.length; from++) {
            roots[from] = length;
            length += (moves[from].length + 1) * (moves[from].length + 1);
        }
        int[] edges = new int[length];
        Arrays.fill(edges, END);
        for (int from = 0; from < moves.length; from++) {
            int count = moves[from].length;
            for (int position = 0; position < count; position++) {
                int to = targets[from][position];
                int undo = Arrays.binarySearch(moves[to], inverse.applyAsInt(moves[from][position]));
                int edge = edge(moves[from][position], roots[to] + Math.max(0, undo + 1) * (moves[to].length + 1));
                for (int lacking = -1; lacking < count; lacking++) {
                    if (lacking != position) {
                        int node = roots[from] + (lacking + 1) * (count + 1);
                        edges[node + (lacking >= 0 && lacking < position ? position - 1 : position)] = edge;
                    }
                }
            }
        }
        return new MoveAutomaton(edges, roots, onlyLegal);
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
