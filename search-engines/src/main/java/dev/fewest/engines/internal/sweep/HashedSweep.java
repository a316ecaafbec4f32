package dev.fewest.engines.internal.sweep;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.breadth.ReachedSet;
import dev.fewest.engines.internal.breadth.Wave;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A sweep that keeps every reached state in hash tables. */
final class HashedSweep implements Sweep {
    private final int words;
    private final Ledger ledger;
    private final ReachedSet reached;
    private final Wave wave;

    HashedSweep(StateSpace space, WordList roots, SearchContext context) {
        words = space.words();
        ledger = new Ledger(context);
        reached = new ReachedSet(ledger, words);
        wave = Wave.sweeping(space, roots, reached, context, ledger);
    }

    @Override
    public long size() {
        return wave.layerSize();
    }

    long reached() {
        return wave.size();
    }

    void forEachReached(ObjIntConsumer<long[]> action) {
        reached.forEach(action);
    }

    void forEachInLayer(ObjIntConsumer<long[]> action) {
        wave.forEachInLayer(action);
    }

    @Override
    public List<long[]> samples() {
        Samples samples = new Samples(words);
        forEachInLayer(samples);
        return samples.codes();
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        forEachInLayer(visitors.get());
        wave.advance();
        wave.forgetEarlierLayers();
    }

    @Override
    public void close() {
        ledger.close();
    }
}
