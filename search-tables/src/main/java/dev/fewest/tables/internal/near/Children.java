package dev.fewest.tables.internal.near;

import org.jspecify.annotations.Nullable;

/** Works out the hashes after some moves from one state, without making them. For one thread. */
final class Children {
    /** The moves that were legal, and the hash after each. */
    final int[] moves;

    final long[] hashes;
    private final HashedMoves hashed;
    private final long[] byMove;
    private @Nullable Unrolled unrolled;

    Children(HashedMoves hashed) {
        this.hashed = hashed;
        moves = new int[hashed.moves.count()];
        hashes = new long[moves.length];
        byMove = new long[moves.length];
    }

    /** Returns how many of the moves are legal. */
    int of(int[] state, long hash, int[] wanted) {
        Unrolled all = unrolled;
        if (all == null) {
            unrolled = hashed.unrolledOnceHot();
            return oneByOne(state, hash, wanted);
        }
        all.hashAll(state, hash, byMove);
        for (int index = 0; index < wanted.length; index++) {
            moves[index] = wanted[index];
            hashes[index] = byMove[wanted[index]];
        }
        return wanted.length;
    }

    private int oneByOne(int[] state, long hash, int[] wanted) {
        int count = 0;
        for (int move : wanted) {
            if (hashed.moves.isLegal(move, state)) {
                moves[count] = move;
                hashes[count++] = hash + hashed.change(move, state);
            }
        }
        return count;
    }
}
