package dev.fewest.tables.internal.model;

import dev.fewest.api.Shape;
import java.util.Arrays;

/** Numbers the facts of a shape. A fact says that one slot holds one value, so a state makes one true for each slot. */
public final class Facts {
    private final int[] first;
    private final int[] slots;

    /** The shape must have few enough facts to list; see {@link #countOf}. */
    public Facts(Shape shape) {
        first = new int[shape.slots() + 1];
        for (int slot = 0; slot < shape.slots(); slot++) {
            first[slot + 1] = first[slot] + shape.size(slot);
        }
        slots = new int[first[shape.slots()]];
        for (int slot = 0; slot < shape.slots(); slot++) {
            Arrays.fill(slots, first[slot], first[slot + 1], slot);
        }
    }

    public static long countOf(Shape shape) {
        long count = 0;
        for (int slot = 0; slot < shape.slots(); slot++) {
            count += shape.size(slot);
        }
        return count;
    }

    public int count() {
        return slots.length;
    }

    public int slots() {
        return first.length - 1;
    }

    public int values(int slot) {
        return first[slot + 1] - first[slot];
    }

    public int of(int slot, int value) {
        return first[slot] + value;
    }

    public int slot(int fact) {
        return slots[fact];
    }

    public int value(int fact) {
        return fact - first[slots[fact]];
    }
}
