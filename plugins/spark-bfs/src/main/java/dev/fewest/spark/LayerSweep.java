package dev.fewest.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A breadth-first walk. Where moves are reversible, a neighbour of layer d is in layer d - 1, d or d + 1, so only the
 * last two layers are needed (Korf, Zhang, Thayer and Hohwald, "Frontier Search", 2005). Otherwise all are.
 */
final class LayerSweep implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LayerSweep.class);

    private final LayerStore store;
    private final boolean reversible;
    private final long statesInTrail;
    private final BiFunction<Layer, List<Layer>, Layer> step;
    private final List<Layer> trail = new ArrayList<>();
    private final List<Layer> recent = new ArrayList<>();
    private long states;
    private int depth;

    /**
     * @param statesInTrail the first layers are kept as a trail while they hold no more states than this
     * @param step gives the layer after a frontier, less the known layers
     */
    LayerSweep(
            LayerStore store,
            Layer first,
            boolean reversible,
            long statesInTrail,
            BiFunction<Layer, List<Layer>, Layer> step) {
        this.store = store;
        this.reversible = reversible;
        this.statesInTrail = statesInTrail;
        this.step = step;
        add(first);
    }

    Layer frontier() {
        return recent.get(recent.size() - 1);
    }

    int depth() {
        return depth;
    }

    /** How many states all the layers so far have. */
    long states() {
        return states;
    }

    /** The layers that are still stored from depth 0 on, without a gap: at least the first two. */
    List<Layer> trail() {
        return trail;
    }

    boolean trailReachesFrontier() {
        return trail.size() > depth;
    }

    void advance() {
        Layer next = step.apply(frontier(), reversible ? recent : trail);
        if (recent.size() == 2) {
            Layer oldest = recent.remove(0);
            if (trail.size() < depth) {
                store.drop(oldest);
            }
        }
        depth++;
        add(next);
    }

    @Override
    public void close() {
        recent.stream().filter(layer -> !trail.contains(layer)).forEach(store::drop);
        trail.forEach(store::drop);
    }

    private void add(Layer layer) {
        states += layer.states();
        recent.add(layer);
        if (!reversible || depth < 2 || states <= statesInTrail) {
            trail.add(layer);
        }
        LOG.info(
                "Layer {}: {} states, {} bytes stored, {} bytes shuffled",
                depth,
                layer.states(),
                layer.tally().storedBytes(),
                layer.tally().shuffledBytes());
    }
}
