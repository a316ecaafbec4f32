package dev.fewest.api.kit;

import java.util.Arrays;

/** A few nodes whose codes are looked up together, so that the cache misses overlap. */
final class NodeBatch {
    private final int words;
    private long[] codes = {};
    private long[] costs = {};
    private int[] undos = {};
    private int[] parents = {};
    private int size;

    NodeBatch(int words) {
        this.words = words;
    }

    void add(long[] source, int at, long cost, int undo, int parent) {
        if (size == costs.length) {
            int room = 2 * size + 2;
            codes = Arrays.copyOf(codes, Math.multiplyExact(room, words));
            costs = Arrays.copyOf(costs, room);
            undos = Arrays.copyOf(undos, room);
            parents = Arrays.copyOf(parents, room);
        }
        copy(source, at, codes, size * words);
        costs[size] = cost;
        undos[size] = undo;
        parents[size++] = parent;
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
        copy(codes, index * words, code, 0);
    }

    long cost(int index) {
        return costs[index];
    }

    /** The move that leads back to the node's parent. */
    int undo(int index) {
        return undos[index];
    }

    /** The index of the node's parent in the batch before. */
    int parent(int index) {
        return parents[index];
    }

    private void copy(long[] from, int fromAt, long[] to, int toAt) {
        if (words == 1) {
            to[toAt] = from[fromAt];
        } else {
            System.arraycopy(from, fromAt, to, toAt, words);
        }
    }
}
