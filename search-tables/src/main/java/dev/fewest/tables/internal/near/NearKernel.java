package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.tables.internal.compiled.DeclaredKernel;
import java.util.Arrays;

/** Judges a move by the hash after it, and makes only the few that pass. */
final class NearKernel extends DeclaredKernel {
    private final HashedMoves hashed;
    private final NearEstimator estimator;
    private long[] hashes = new long[2];

    NearKernel(Problem problem, HashedMoves hashed, NearEstimator estimator) {
        super(problem, hashed.moves);
        this.hashed = hashed;
        this.estimator = estimator;
    }

    @Override
    public int load(int[] state) {
        reset(state);
        hashes[0] = hashed.hash(state);
        return narrowed(estimator.estimate(state));
    }

    @Override
    public int advance(int move, int limit) {
        int[] state = state();
        if (!moves.isLegal(move, state)) {
            return NEVER;
        }
        long hash = hashes[depth] + hashed.change(move, state);
        long estimate = estimator.byHash(hash);
        return estimate > limit ? narrowed(estimate) : enter(move, hash, estimate, limit);
    }

    private int enter(int move, long hash, long byHash, int limit) {
        int[] child = child(move);
        long estimate = byHash == NearEstimator.MAYBE_IN_CORE ? estimator.byCore(child) : byHash;
        if (narrowed(estimate) <= limit) {
            descend();
            if (depth == hashes.length) {
                hashes = Arrays.copyOf(hashes, 2 * depth);
            }
            hashes[depth] = hash;
        }
        return narrowed(estimate);
    }
}
