package dev.fewest.engines.internal.sweep;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.breadth.Frontier;
import dev.fewest.engines.internal.breadth.ReachedSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A sweep that keeps every reached state in hash tables. */
final class HashedSweep implements Sweep {
    private final int words;
    private final Ledger ledger;
    private final ReachedSet reached;
    private final Frontier frontier;

    HashedSweep(StateSpace space, WordList roots, SearchContext context) {
        words = space.words();
        ledger = new Ledger(context);
        reached = new ReachedSet(ledger, words);
        frontier = Frontier.sweeping(space, roots, reached, context, ledger);
    }

    @Override
    public long size() {
        return frontier.layerSize();
    }

    long reached() {
        return frontier.size();
    }

    void forEachReached(ObjIntConsumer<long[]> action) {
        reached.forEach(action);
    }

    void forEachInLayer(ObjIntConsumer<long[]> action) {
        frontier.forEachInLayer(action);
    }

    @Override
    public List<long[]> samples() {
        LayerExamples samples = new LayerExamples(words);
        forEachInLayer(samples);
        return samples.codes();
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        forEachInLayer(visitors.get());
        frontier.advance();
        frontier.forgetEarlierLayers();
    }

    @Override
    public void close() {
        ledger.close();
    }
}
