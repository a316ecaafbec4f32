package dev.fewest.engines.internal.survey;

import dev.fewest.engines.internal.store.CodeConsumer;
import dev.fewest.engines.internal.store.WordList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A sweep in memory. It starts with hash tables, and changes to two bits a code once enough of a dense space has been
 * reached for that to be smaller: much of a dense range may be out of reach, or beyond the depth that is wanted.
 */
final class MemorySweep implements Sweep {
    private static final int CODES_PER_HASHED_STATE = 1 << 10;

    private final Space space;
    private Sweep sweep;

    MemorySweep(Space space, WordList roots) {
        this.space = space;
        sweep = new HashedSweep(space, roots);
    }

    @Override
    public long size() {
        return sweep.size();
    }

    @Override
    public List<long[]> samples() {
        return sweep.samples();
    }

    @Override
    public void advance(Supplier<CodeConsumer> visitors) {
        if (sweep instanceof HashedSweep hashed
                && DenseSweep.fits(space.codec(), space.context())
                && hashed.reached() >= space.codec().denseSize().orElseThrow() / CODES_PER_HASHED_STATE) {
            sweep = new DenseSweep(space, hashed);
            hashed.close();
        }
        sweep.advance(visitors);
    }

    @Override
    public void close() {
        sweep.close();
    }
}
