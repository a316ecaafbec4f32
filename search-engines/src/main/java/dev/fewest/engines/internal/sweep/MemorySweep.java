package dev.fewest.engines.internal.sweep;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * A sweep in memory. It starts with hash tables, and changes to two bits a code once enough of a dense space has been
 * reached for that to be smaller: much of a dense range may be out of reach, or beyond the depth that is wanted.
 */
final class MemorySweep implements Sweep {
    private static final int CODES_PER_HASHED_STATE = 1 << 10;

    private final StateSpace space;
    private final SearchContext context;
    private Sweep sweep;

    MemorySweep(StateSpace space, WordList roots, SearchContext context) {
        this.space = space;
        this.context = context;
        sweep = new HashedSweep(space, roots, context);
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
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        if (sweep instanceof HashedSweep hashed
                && DenseSweep.fits(space.codec(), context)
                && hashed.frontier.size() >= space.codec().denseSize().orElseThrow() / CODES_PER_HASHED_STATE) {
            sweep = new DenseSweep(space, hashed.frontier, context);
            hashed.close();
        }
        sweep.advance(visitors);
    }

    @Override
    public void close() {
        sweep.close();
    }
}
