package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.tables.internal.compiled.DeclaredKernel;
import java.util.Arrays;

/**
 * Judges a move by the hash after it, and makes only the few that pass. In a large table each test is a cache miss, so
 * all the likely moves from a state are tested together when the first is tried.
 */
final class NearKernel extends DeclaredKernel {
    private static final int NOT_TESTED = -1;

    private final HashedMoves hashed;
    private final NearEstimator estimator;
    private final int farthest;
    /** Empty if the table is too small for testing together to pay. */
    private final int[][] followers;

    private final Children children;
    private final long[] words;
    private long[] hashes = new long[2];
    /** For each depth the move that led to it, until the moves from there have been tested. */
    private int[] untested = new int[2];
    /** For each depth and move, whether the move is known to be legal and to end outside the table. */
    private boolean[] outside;

    private long[] outsideHashes;

    NearKernel(Problem problem, Declared declared, NearEstimator estimator) {
        super(problem, declared.forwards.moves);
        this.estimator = estimator;
        hashed = declared.forwards;
        farthest = narrowed(estimator.farthest);
        followers = estimator.isLarge() ? hashed.followers() : new int[0][];
        children = new Children(hashed);
        words = new long[moves.count()];
        outside = new boolean[hashes.length * moves.count()];
        outsideHashes = new long[outside.length];
    }

    @Override
    public int load(int[] state) {
        reset(state);
        arrive(hashed.hash(state), moves.count());
        return narrowed(estimator.estimate(state));
    }

    @Override
    public int advance(int move, int limit) {
        return outside[depth * words.length + move] && limit < farthest ? farthest : judge(move, limit);
    }

    private int judge(int move, int limit) {
        // With no limit, a path is being replayed.
        if (untested[depth] != NOT_TESTED && limit < NEVER - 1) {
            testTogether(followers[untested[depth]]);
            untested[depth] = NOT_TESTED;
        }
        if (outside[depth * words.length + move]) {
            return farthest > limit
                    ? farthest
                    : enter(move, outsideHashes[depth * words.length + move], farthest, limit);
        }
        int[] state = state();
        if (!moves.isLegal(move, state)) {
            return NEVER;
        }
        long hash = hashes[depth] + hashed.change(move, state);
        long estimate = estimator.byHash(hash);
        return estimate > limit ? narrowed(estimate) : enter(move, hash, estimate, limit);
    }

    private void testTogether(int[] likely) {
        int count = children.of(state(), hashes[depth], likely);
        estimator.outermost.fetch(children.hashes, count, words);
        int row = depth * words.length;
        for (int index = 0; index < count; index++) {
            outsideHashes[row + children.moves[index]] = children.hashes[index];
            outside[row + children.moves[index]] = Filter.lacking(children.hashes[index], words[index]) != 0;
        }
    }

    private int enter(int move, long hash, long byHash, int limit) {
        int[] child = child(move);
        long estimate = byHash == NearEstimator.MAYBE_IN_CORE ? estimator.byCore(child) : byHash;
        if (narrowed(estimate) <= limit) {
            descend();
            arrive(hash, move);
        }
        return narrowed(estimate);
    }

    private void arrive(long hash, int move) {
        int count = words.length;
        if (depth == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * depth);
            untested = Arrays.copyOf(untested, 2 * depth);
            outside = Arrays.copyOf(outside, 2 * depth * count);
            outsideHashes = Arrays.copyOf(outsideHashes, outside.length);
        }
        hashes[depth] = hash;
        untested[depth] = followers.length == 0 ? NOT_TESTED : move;
        Arrays.fill(outside, depth * count, (depth + 1) * count, false);
    }
}
