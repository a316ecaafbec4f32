package dev.fewest.sokoban;

import java.util.BitSet;

/** Finds the boxes that can never be pushed again, except onto a dead square. One thread uses it. */
final class FrozenBoxes {
    private final Warehouse warehouse;
    private final BitSet deadSquares;
    private final boolean[] held;
    private final int[] frozen;

    FrozenBoxes(Warehouse warehouse, BitSet deadSquares) {
        this.warehouse = warehouse;
        this.deadSquares = deadSquares;
        held = new boolean[warehouse.cells()];
        frozen = new int[warehouse.boxes()];
    }

    /** Counts them: it takes every box for frozen, and thaws those that have room until no more do. */
    int find(int[] state) {
        int count = frozen.length;
        for (int index = 0; index < count; index++) {
            frozen[index] = state[index + 1];
            held[frozen[index]] = true;
        }
        int before;
        do {
            before = count;
            count = 0;
            for (int index = 0; index < before; index++) {
                int box = frozen[index];
                if (hasRoom(box, 0) || hasRoom(box, 1)) {
                    held[box] = false;
                } else {
                    frozen[count++] = box;
                }
            }
        } while (count < before);
        for (int index = 0; index < count; index++) {
            held[frozen[index]] = false;
        }
        return count;
    }

    /** The cell of one of the boxes that were found last. */
    int cell(int index) {
        return frozen[index];
    }

    private boolean hasRoom(int box, int direction) {
        int one = warehouse.beside(box, direction);
        int other = warehouse.beside(box, Warehouse.opposite(direction));
        return one != Warehouse.WALL
                && other != Warehouse.WALL
                && !held[one]
                && !held[other]
                && !(deadSquares.get(one) && deadSquares.get(other));
    }
}
