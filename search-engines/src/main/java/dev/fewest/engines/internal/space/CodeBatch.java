package dev.fewest.engines.internal.space;

import java.util.Arrays;

/** A few codes that are looked up together, each with a cost and a note. */
final class CodeBatch {
    private final int words;
    private long[] codes = {};
    private long[] costs = {};
    private long[] notes = {};
    private int size;

    CodeBatch(int words) {
        this.words = words;
    }

    static void copy(long[] from, int fromAt, long[] to, int toAt, int words) {
        if (words == 1) {
            to[toAt] = from[fromAt];
        } else {
            System.arraycopy(from, fromAt, to, toAt, words);
        }
    }

    void add(long[] source, int at, long cost, long note) {
        if (size == costs.length) {
            int room = 2 * size + 2;
            codes = Arrays.copyOf(codes, Math.multiplyExact(room, words));
            costs = Arrays.copyOf(costs, room);
            notes = Arrays.copyOf(notes, room);
        }
        copy(source, at, codes, size * words, words);
        costs[size] = cost;
        notes[size++] = note;
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    /** The codes, one after another. */
    long[] codes() {
        return codes;
    }

    void read(int index, long[] code) {
        copy(codes, index * words, code, 0, words);
    }

    long cost(int index) {
        return costs[index];
    }

    long note(int index) {
        return notes[index];
    }
}
