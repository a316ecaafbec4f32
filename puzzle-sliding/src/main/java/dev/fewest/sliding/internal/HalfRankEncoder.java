package dev.fewest.sliding.internal;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import java.util.Optional;

/** {@code half-rank}: a dense rank over the half of the boards that can reach the goal. It declines the other half. */
final class HalfRankEncoder implements Encoder {
    private static final int MOST_CELLS = 20;

    private final Target target;

    HalfRankEncoder(Target target) {
        this.target = target;
    }

    @Override
    public String name() {
        return "half-rank";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        Grid grid = target.grid;
        if (grid.rows < 2 || grid.columns < 2 || grid.cells > MOST_CELLS) {
            return Optional.empty();
        }
        int half = HalfRankCodec.halfOf(grid, target.board);
        return HalfRankCodec.halfOf(grid, problem.start()) == half
                ? Optional.of(HalfRankCodec.of(grid, half))
                : Optional.empty();
    }
}
