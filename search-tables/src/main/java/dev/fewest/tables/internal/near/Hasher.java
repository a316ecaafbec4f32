package dev.fewest.tables.internal.near;

import dev.fewest.api.Codec;

/** Hashes states, and those near them. For one thread. */
interface Hasher {
    long hash(int[] state);

    /** The hash of a code's state, for which the scratch has room. */
    default long hash(Codec codec, long[] codes, int at, int[] scratch) {
        codec.decode(codes, at, scratch);
        return hash(scratch);
    }

    /** Adds the hash of a state of the perimeter, and of each outside the perimeter that is at most so many moves before it. */
    void spread(int[] state, int steps, Filter.Writer out);
}
