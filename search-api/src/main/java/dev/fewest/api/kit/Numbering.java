package dev.fewest.api.kit;

import dev.fewest.api.Codec;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;

/**
 * Numbers codes from 0 in the order that they come. It hashes them, until so much of a dense range has come that an
 * array over the whole range is smaller. Threads may read it together while none adds.
 */
final class Numbering {
    /** What one hashed code takes, over what one entry of the array does. */
    private static final int CODES_PER_HASHED_STATE = 8;

    private static final long MOST_DENSE_CODES = 1 << 28;

    private final Budget budget;
    private final Ledger hashing;
    private final int words;
    private final long denseSize;
    private final WordList codes;
    private StateTable hashed;

    /** Each code's number plus one; empty while they are hashed. */
    private int[] dense = {};

    private int size;

    Numbering(Codec codec, Budget budget) {
        this.budget = budget;
        hashing = new Ledger(budget);
        words = codec.words();
        denseSize = codec.denseSize().orElse(Long.MAX_VALUE);
        codes = new WordList(new Ledger(budget));
        hashed = new StateTable(hashing, words, 1);
    }

    static boolean canIndex(Codec codec) {
        return codec.denseSize().orElse(Long.MAX_VALUE) <= MOST_DENSE_CODES;
    }

    int size() {
        return size;
    }

    void read(int number, long[] code) {
        codes.read((long) number * words, code);
    }

    void prefetch(long[] wanted, int count) {
        hashed.prefetch(wanted, count);
    }

    /** The code's number, or -1. */
    int find(long[] wanted, int at) {
        if (dense.length > 0) {
            return wanted[at] >= 0 && wanted[at] < dense.length ? dense[(int) wanted[at]] - 1 : -1;
        }
        long entry = hashed.find(wanted, at);
        return entry == StateTable.ABSENT ? -1 : (int) hashed.get(entry, 0);
    }

    int findOrAdd(long[] wanted, int at) {
        int known = find(wanted, at);
        if (known >= 0) {
            return known;
        }
        if (size == Integer.MAX_VALUE) {
            throw new SearchStopped(StopReason.MEMORY, "there are too many states for a table of distances");
        }
        codes.add(wanted, at, words);
        if (dense.length > 0) {
            dense[(int) wanted[at]] = size + 1;
        } else {
            hashed.set(hashed.findOrAdd(wanted, at), 0, size);
            if (size == denseSize / CODES_PER_HASHED_STATE && denseSize <= MOST_DENSE_CODES) {
                turnDense();
            }
        }
        return size++;
    }

    private void turnDense() {
        hashing.close();
        hashed = new StateTable(hashing, words, 1);
        budget.reserve(Integer.BYTES * denseSize);
        dense = new int[(int) denseSize];
        for (int number = 0; number < codes.size(); number++) {
            dense[(int) codes.get(number)] = number + 1;
        }
    }
}
