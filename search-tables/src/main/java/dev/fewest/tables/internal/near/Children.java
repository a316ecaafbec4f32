package dev.fewest.tables.internal.near;

/** Works out the hashes after some moves from one state, without making them. For one thread. */
final class Children {
    /** The moves that were legal, and the hash after each. */
    final int[] moves;

    final long[] hashes;
    private final HashedMoves hashed;
    private final long[] sums;

    Children(HashedMoves hashed) {
        this.hashed = hashed;
        moves = new int[hashed.moves.count()];
        hashes = new long[moves.length];
        sums = new long[hashed.moves.isUnconditional() ? hashed.firstTerm(moves.length) + 1 : 0];
    }

    /** Returns how many of the moves are legal. */
    int of(int[] state, long hash, int[] wanted) {
        if (sums.length == 0) {
            return ofLegal(state, hash, wanted);
        }
        // One long loop over all the moves is quicker than a short one for each that is wanted.
        hashed.sumTerms(state, sums);
        for (int index = 0; index < wanted.length; index++) {
            int move = wanted[index];
            moves[index] = move;
            hashes[index] = hash + sums[hashed.firstTerm(move + 1)] - sums[hashed.firstTerm(move)];
        }
        return wanted.length;
    }

    private int ofLegal(int[] state, long hash, int[] wanted) {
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
