package dev.fewest.api.kit;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;

/** Numbers codes from 0 in the order that they come. Threads may read it together while none adds. */
final class Numbering {
    private final int words;
    private final WordList codes;
    private final StateTable numbers;

    Numbering(int words, Ledger ledger) {
        this.words = words;
        codes = new WordList(ledger);
        numbers = new StateTable(ledger, words, 1);
    }

    int size() {
        return (int) numbers.size();
    }

    void read(int number, long[] code) {
        codes.read((long) number * words, code);
    }

    void prefetch(long[] wanted, int count) {
        numbers.prefetch(wanted, count);
    }

    /** The code's number, or -1. */
    int find(long[] wanted, int at) {
        long entry = numbers.find(wanted, at);
        return entry == StateTable.ABSENT ? -1 : (int) numbers.get(entry, 0);
    }

    int findOrAdd(long[] wanted, int at) {
        int next = size();
        if (next == Integer.MAX_VALUE) {
            throw new SearchStopped(StopReason.MEMORY, "there are too many states for a table of distances");
        }
        long entry = numbers.findOrAdd(wanted, at);
        if (size() > next) {
            numbers.set(entry, 0, next);
            codes.add(wanted, at, words);
        }
        return (int) numbers.get(entry, 0);
    }
}
