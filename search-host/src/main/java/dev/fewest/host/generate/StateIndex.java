package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;

/** Numbers states in the order in which they are first met, within a budget. */
final class StateIndex {
    private static final int LARGEST_TABLE = 1 << 30;

    private final Codec codec;
    private final Budget budget;
    private final LongList codes;
    private final long[] code;

    /** Open addressing; a slot holds a state's number plus one, so that zero is free. */
    private int[] table = new int[0];

    private int size;

    StateIndex(Codec codec, Budget budget) {
        this.codec = codec;
        this.budget = budget;
        codes = new LongList(budget);
        code = new long[codec.words()];
    }

    int size() {
        return size;
    }

    /** The state's number, which is the old {@link #size()} if the state is new. */
    int add(int[] state) {
        if (2 * size >= table.length) {
            grow();
        }
        codec.encode(state, code, 0);
        int slot = home();
        for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
            if (matches(table[slot] - 1)) {
                return table[slot] - 1;
            }
        }
        for (long word : code) {
            codes.add(word);
        }
        table[slot] = size + 1;
        return size++;
    }

    void read(int id, int[] state) {
        load(id);
        codec.decode(code, 0, state);
    }

    void copyCode(int id, LongList out) {
        load(id);
        for (long word : code) {
            out.add(word);
        }
    }

    private void load(int id) {
        for (int word = 0; word < code.length; word++) {
            code[word] = codes.get((long) id * code.length + word);
        }
    }

    private boolean matches(int id) {
        for (int word = 0; word < code.length; word++) {
            if (code[word] != codes.get((long) id * code.length + word)) {
                return false;
            }
        }
        return true;
    }

    private int home() {
        long hash = 0;
        for (long word : code) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
            hash = (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> 32) & (table.length - 1);
    }

    private void grow() {
        int old = table.length;
        if (old == LARGEST_TABLE) {
            throw new SearchStopped("there are too many states to list");
        }
        int length = Math.max(256, 2 * old);
        budget.reserve((long) Integer.BYTES * length);
        table = new int[length];
        budget.release((long) Integer.BYTES * old);
        for (int id = 0; id < size; id++) {
            if (id % (1 << 16) == 0) {
                budget.checkpoint();
            }
            load(id);
            int slot = home();
            while (table[slot] != 0) {
                slot = (slot + 1) & (length - 1);
            }
            table[slot] = id + 1;
        }
    }
}
