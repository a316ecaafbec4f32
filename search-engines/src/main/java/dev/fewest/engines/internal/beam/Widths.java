package dev.fewest.engines.internal.beam;

/** How many states a beam keeps in each layer. */
@FunctionalInterface
public interface Widths {
    /** The width at a depth, for a beam that has made so many expansions. */
    long at(long depth, long expanded);
}
