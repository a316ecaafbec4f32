package dev.fewest.tables.internal.near;

/** Hashes states, and those near them. For one thread. */
interface Hasher {
    long hash(int[] state);

    /** Adds the hash of a state of the core, and of each outside the core that is at most so many moves before it. */
    void spread(int[] state, int steps, Filter.Writer out);
}
