package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/**
 * {@code manhattan}, the sum of the tiles' distances from home, and {@code linear-conflict}, which adds to it. Both are
 * consistent: a move shifts one tile by one, and a tile that resolves a conflict by leaving its line is one further from
 * home. Heavy tiles have no kernel, since the kernels count moves.
 */
final class TileDistances implements Heuristic {
    private final Target target;
    private final boolean conflicts;
    private final boolean heavy;
    private final boolean fitsInAWord;

    TileDistances(Target target, boolean conflicts, boolean heavy) {
        this.target = target;
        this.conflicts = conflicts;
        this.heavy = heavy;
        fitsInAWord = target.grid.cells <= NibbleKernel.MOST_CELLS;
    }

    @Override
    public String name() {
        return conflicts ? "linear-conflict" : "manhattan";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return estimator(target);
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return Optional.of(estimator(new Target(target.grid, start)));
    }

    private Estimator estimator(Target end) {
        if (heavy) {
            return new HeavyDistance(end, conflicts);
        }
        if (conflicts) {
            return new ConflictKernel(end)::load;
        }
        return fitsInAWord ? new NibbleManhattan(end) : end::manhattan;
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        if (heavy) {
            return Optional.empty();
        }
        if (conflicts) {
            return Optional.of(new ConflictKernel(target));
        }
        return Optional.of(fitsInAWord ? new NibbleKernel(target) : new ManhattanKernel(target));
    }
}
