package dev.fewest.tables.internal.near;

import dev.fewest.tables.internal.compiled.CompiledMoves;

/** Works out the hashes after some moves from one state, without making them. For one thread. */
final class SuccessorHashes {
    /** The moves that were legal, and the hash after each. */
    final int[] moves;

    final long[] hashes;
    private final StateHash hash;
    private final ZobristSum[] words;
    private final CompiledMoves compiled;
    private final long[] sums;

    /** The words are the hash's, in the direction of the moves. */
    SuccessorHashes(StateHash hash, ZobristSum[] words, CompiledMoves compiled) {
        this.hash = hash;
        this.words = words;
        this.compiled = compiled;
        moves = new int[compiled.count()];
        hashes = new long[moves.length];
        sums = new long[moves.length];
    }

    /** Returns how many of the moves are legal. */
    int of(int[] state, int[] wanted) {
        int count = 0;
        for (int move : wanted) {
            if (compiled.isLegal(move, state)) {
                hashes[count] = 1;
                moves[count++] = move;
            }
        }
        for (int word = 0; word < words.length; word++) {
            words[word].after(state, moves, count, sums);
            for (int index = 0; index < count; index++) {
                hashes[index] *= hash.factor(word, sums[moves[index]]);
            }
        }
        for (int index = 0; index < count; index++) {
            hashes[index] = StateHash.finish(hashes[index]);
        }
        return count;
    }
}
