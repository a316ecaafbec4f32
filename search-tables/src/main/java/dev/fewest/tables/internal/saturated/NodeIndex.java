package dev.fewest.tables.internal.saturated;

/** Maps a state to a node of an abstraction: the sum of a weight for the value of each of some slots. Immutable. */
final class NodeIndex {
    private final int[] slots;
    private final int[][] weights;
    private final int nodes;

    NodeIndex(int[] slots, int[][] weights, int nodes) {
        this.slots = slots;
        this.weights = weights;
        this.nodes = nodes;
    }

    int nodes() {
        return nodes;
    }

    int of(int[] state) {
        int node = 0;
        for (int at = 0; at < slots.length; at++) {
            node += weights[at][state[slots[at]]];
        }
        return node;
    }
}
