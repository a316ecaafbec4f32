package dev.fewest.tables.internal.near;

import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.tables.internal.compiled.DeclaredKernel;
import java.util.Arrays;
import java.util.Objects;

/**
 * Judges a move by the hash after it, and makes only the few that pass. In a large filter each test is a cache miss, so
 * all the likely moves from a state are tested together when the first is tried. One move above the leaves of
 * a search, so are all the moves after those, which keeps many more misses in flight.
 */
final class NearKernel extends DeclaredKernel {
    private static final int TESTED = -1;

    private final Filter outermost;
    private final Estimator estimator;
    private final int farthest;
    private final int[][] followers;
    private final SuccessorHashes successors;
    private final long[] words;
    /** For each depth the move that led to it, until the moves from there have been tested. */
    private int[] untested = new int[2];
    /** For each depth and move, whether the move is known to be legal and to end outside the filter. */
    private boolean[] outside;

    // These are empty if the kernel does not test ahead. A pair's id is first * count + second.
    private final long[] pairHashes;
    private final long[] pairWords;
    private final int[] pairIds;
    private final boolean[] pairOutside;
    /** The depth of the state that the pairs start from, and a bit for each first move. */
    private int pairsDepth;

    private long firstMoves;

    NearKernel(
            Problem problem, PrunedMoves forwards, Filter outermost, Estimator estimator, int leastBytesToTestAhead) {
        super(problem, forwards.moves);
        this.outermost = outermost;
        this.estimator = estimator;
        farthest = narrowed(outermost.floor);
        followers = forwards.followers;
        StateHash hash = Objects.requireNonNull(outermost.hash);
        successors = new SuccessorHashes(hash, hash.forwards, moves);
        words = new long[moves.count()];
        outside = new boolean[untested.length * moves.count()];
        int pairs = outermost.bytes() >= leastBytesToTestAhead && moves.count() <= Long.SIZE
                ? moves.count() * moves.count()
                : 0;
        pairHashes = new long[pairs];
        pairWords = new long[pairs];
        pairIds = new int[pairs];
        pairOutside = new boolean[pairs];
    }

    @Override
    public int load(int[] state) {
        reset(state);
        arrive(moves.count());
        return narrowed(estimator.estimate(state));
    }

    @Override
    public int advance(int move, int limit) {
        return outside[depth * words.length + move] && limit < farthest ? farthest : judge(move, limit);
    }

    private int judge(int move, int limit) {
        // With no limit, a path is being replayed.
        if (untested[depth] != TESTED && limit < NEVER - 1) {
            int count = testTogether(followers[untested[depth]]);
            if (limit == farthest && pairIds.length > 0) {
                testAhead(count);
            }
            untested[depth] = TESTED;
        }
        boolean isOutside = outside[depth * words.length + move];
        if (isOutside && limit < farthest) {
            return farthest;
        }
        if (!moves.isLegal(move, state())) {
            return NEVER;
        }
        int[] child = child(move);
        int estimate = isOutside ? farthest : narrowed(estimator.estimate(child));
        if (estimate <= limit) {
            descend();
            arrive(move);
        }
        return estimate;
    }

    private int testTogether(int[] likely) {
        int count = successors.of(state(), likely);
        outermost.fetch(successors.hashes, count, words);
        int row = depth * words.length;
        for (int index = 0; index < count; index++) {
            outside[row + successors.moves[index]] = Filter.lacking(successors.hashes[index], words[index]) != 0;
        }
        return count;
    }

    /** Tests the moves after each of those that have just been tested. */
    private void testAhead(int firsts) {
        pairsDepth = depth;
        firstMoves = 0;
        for (int index = 0; index < firsts; index++) {
            firstMoves |= 1L << successors.moves[index];
        }
        int pairs = 0;
        for (long rest = firstMoves; rest != 0; rest &= rest - 1) {
            int first = Long.numberOfTrailingZeros(rest);
            for (int index = 0, count = successors.of(child(first), followers[first]); index < count; index++) {
                pairHashes[pairs] = successors.hashes[index];
                pairIds[pairs++] = first * words.length + successors.moves[index];
            }
        }
        outermost.fetch(pairHashes, pairs, pairWords);
        Arrays.fill(pairOutside, false);
        for (int pair = 0; pair < pairs; pair++) {
            pairOutside[pairIds[pair]] = Filter.lacking(pairHashes[pair], pairWords[pair]) != 0;
        }
    }

    private void arrive(int move) {
        int count = words.length;
        if (depth == untested.length) {
            untested = Arrays.copyOf(untested, 2 * depth);
            outside = Arrays.copyOf(outside, 2 * depth * count);
        }
        // Arriving no deeper than the state that the pairs start from replaces that state.
        firstMoves = depth <= pairsDepth ? 0 : firstMoves;
        if (depth == pairsDepth + 1 && (firstMoves >>> move & 1) != 0) {
            untested[depth] = TESTED;
            System.arraycopy(pairOutside, move * count, outside, depth * count, count);
        } else {
            untested[depth] = move;
            Arrays.fill(outside, depth * count, (depth + 1) * count, false);
        }
    }
}
