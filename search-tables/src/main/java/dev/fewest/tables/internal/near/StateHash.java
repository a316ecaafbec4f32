package dev.fewest.tables.internal.near;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Facts;
import java.util.Arrays;
import java.util.Random;

/**
 * A hash of the states of declared rules that can be the same for symmetric ones, though it never looks for a canonical
 * state. A state has a Zobrist sum in each of some lanes, which a symmetry only permutes, and the hash is a product over
 * the lanes, which ignores their order. Several lanes are added at once in a word. Immutable.
 */
final class StateHash {
    private static final long OFFSET = 0x9E3779B97F4A7C15L;

    /** A sum for each word. */
    final ZobristSum[] forwards;

    final ZobristSum[] backwards;
    private final int lanes;
    private final int lanesPerWord;
    private final int bits;

    /** For each lane and fact, {@code kinds} has a fact whose random weight it takes. */
    StateHash(PrunedMoves forwardMoves, PrunedMoves backwardMoves, int[][] kinds, int words, Budget budget) {
        Facts facts = forwardMoves.facts;
        lanes = kinds.length;
        lanesPerWord = (lanes + words - 1) / words;
        bits = Long.SIZE / lanesPerWord;
        // Random has a fixed algorithm, so a cached filter holds on any Java. No lane's sum carries into the next.
        long[] weights = new Random(1).longs(facts.count()).toArray();
        if (lanesPerWord > 1) {
            Arrays.setAll(weights, fact -> Math.floorMod(weights[fact], ((1L << bits) - 1) / facts.slots() + 1));
        }
        forwards = new ZobristSum[(lanes + lanesPerWord - 1) / lanesPerWord];
        backwards = new ZobristSum[forwards.length];
        for (int word = 0; word < forwards.length; word++) {
            long[] packed = new long[facts.count()];
            for (int lane = 0; lane < lanesIn(word); lane++) {
                for (int fact = 0; fact < packed.length; fact++) {
                    packed[fact] |= weights[kinds[word * lanesPerWord + lane][fact]] << (bits * lane);
                }
            }
            forwards[word] = new ZobristSum(forwardMoves, packed, budget);
            backwards[word] =
                    backwardMoves.equals(forwardMoves) ? forwards[word] : new ZobristSum(backwardMoves, packed, budget);
        }
    }

    private int lanesIn(int word) {
        return Math.min(lanesPerWord, lanes - word * lanesPerWord);
    }

    long of(int[] state) {
        long product = 1;
        for (int word = 0; word < forwards.length; word++) {
            product *= factor(word, forwards[word].of(state));
        }
        return finish(product);
    }

    /** The product over the lanes in one word's sum. Each factor is odd, so that none loses what the others tell. */
    long factor(int word, long sum) {
        long mask = -1L >>> -bits;
        long product = 2 * (sum & mask) + OFFSET;
        // The counter is a long, so that the compiler does not unroll so short a loop.
        for (long shift = bits, end = (long) bits * lanesIn(word); shift < end; shift += bits) {
            product *= 2 * (sum >>> shift & mask) + OFFSET;
        }
        return product;
    }

    /** A filter reads all the bits, and the low ones of a product are poorly mixed. */
    static long finish(long product) {
        long hash = (product ^ product >>> Integer.SIZE) * 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> Integer.SIZE;
    }
}
