package dev.fewest.engines.internal.sweep;

import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.breadth.Frontier;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A sweep that keeps every reached state in hash tables. */
final class HashedSweep implements Sweep {
    final Frontier frontier;
    private final Ledger ledger;

    HashedSweep(StateSpace space, WordList roots, SearchContext context) {
        ledger = new Ledger(context);
        frontier = Frontier.sweeping(space, roots, context, ledger);
    }

    @Override
    public long size() {
        return frontier.layerSize();
    }

    @Override
    public List<long[]> samples() {
        NavigableSet<long[]> smallest = new TreeSet<>(Arrays::compare);
        frontier.forEachInLayer((code, at) -> {
            if (smallest.size() < Explorer.SAMPLES) {
                smallest.add(code.clone());
            } else if (Arrays.compare(code, smallest.last()) < 0) {
                smallest.pollLast();
                smallest.add(code.clone());
            }
        });
        return List.copyOf(smallest);
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        frontier.forEachInLayer(visitors.get());
        frontier.advance(/* stopsAtGoal= */ false);
        frontier.forgetEarlierLayers();
    }

    @Override
    public void close() {
        ledger.close();
    }
}
