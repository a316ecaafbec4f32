package dev.fewest.engines.internal.sweep;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A breadth-first sweep that holds one whole layer at a time. It begins at the layer of its roots. */
public interface Sweep extends AutoCloseable {
    /** The number of states in the current layer; 0 once the space is exhausted. */
    long size();

    /** The codes of a few states of the current layer, the same on every run. */
    List<long[]> samples();

    /** Moves on to the next layer. {@code visitors} gives each thread something to show the expanded states to. */
    void advance(Supplier<ObjIntConsumer<long[]>> visitors);

    @Override
    void close();
}
