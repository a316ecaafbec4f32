package dev.fewest.engines.internal.store;

/** Receives a code, which it must copy if it wants to keep it. */
@FunctionalInterface
public interface CodeConsumer {
    void accept(long[] codes, int at);
}
