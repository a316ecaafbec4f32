package dev.fewest.host.internal.run;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import java.util.ArrayList;
import java.util.List;

/** The layers that an explorer has finished. */
public final class LayerLog implements Explorer.Layers {
    private final List<Long> sizes = new ArrayList<>();
    private List<int[]> farthest = List.of();
    private boolean searchableBackwards;

    @Override
    public synchronized void add(long states, List<int[]> samples) {
        sizes.add(states);
        farthest = samples.stream().limit(Explorer.SAMPLES).map(int[]::clone).toList();
    }

    public synchronized List<Long> sizes() {
        return List.copyOf(sizes);
    }

    public synchronized List<int[]> farthest() {
        return farthest;
    }

    /** Whether the prepared problem had listed goals and predecessors. */
    public synchronized boolean isSearchableBackwards() {
        return searchableBackwards;
    }

    synchronized void begin(Problem prepared) {
        searchableBackwards =
                prepared.predecessors().isPresent() && prepared.goals().isPresent();
        sizes.clear();
        farthest = List.of();
    }
}
