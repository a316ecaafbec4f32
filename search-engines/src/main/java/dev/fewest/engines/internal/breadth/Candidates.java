package dev.fewest.engines.internal.breadth;

import dev.fewest.api.kit.Ledger;

/** Successors on their way from one task to one shard of a {@link ReachedSet}, which keeps those that are new. */
final class Candidates {
    private static final int FIRST_ROOM = 4;

    private final Ledger ledger;
    private final int words;

    /** The key of each one's block; once admitted, its whole code. */
    long[] codes = {};

    /** For each, its parent's place in the round, above its own place in its block. */
    long[] places = {};

    int size;

    /** Whether the last one that was admitted is what the search is looking for. */
    boolean endsInTarget;

    Candidates(Ledger ledger, int words) {
        this.ledger = ledger;
        this.words = words;
    }

    void add(long[] keys, int at, long place) {
        if (size == places.length) {
            int room = Math.max(FIRST_ROOM, 2 * size);
            codes = grown(codes, Math.multiplyExact(room, words));
            places = grown(places, room);
        }
        put(size++, keys, at, place);
    }

    void put(int index, long[] from, int at, long place) {
        codes[index * words] = from[at];
        for (int word = 1; word < words; word++) {
            codes[index * words + word] = from[at + word];
        }
        places[index] = place;
    }

    int parent(int index) {
        return (int) (places[index] >>> ReachedSet.BLOCK_BITS);
    }

    private long[] grown(long[] array, int length) {
        long[] longer = ledger.longs(length);
        System.arraycopy(array, 0, longer, 0, array.length);
        ledger.free(array);
        return longer;
    }
}
