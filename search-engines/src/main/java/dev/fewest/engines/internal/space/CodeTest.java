package dev.fewest.engines.internal.space;

/** Picks out the states that a search is looking for. */
@FunctionalInterface
public interface CodeTest {
    boolean test(long[] codes, int at);
}
