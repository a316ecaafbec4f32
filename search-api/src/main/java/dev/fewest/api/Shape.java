package dev.fewest.api;

import java.util.Arrays;

/** The length of a state and the range of each slot. Immutable. */
public final class Shape {
    private final int[] sizes;
    private final boolean permutation;

    private Shape(int[] sizes, boolean permutation) {
        if (sizes.length == 0) {
            throw new IllegalArgumentException("a state needs at least one slot");
        }
        for (int size : sizes) {
            if (size < 1) {
                throw new IllegalArgumentException("a slot needs at least one value, not " + size);
            }
        }
        this.sizes = sizes;
        this.permutation = permutation;
    }

    /** Slot {@code i} holds a value from 0 to {@code sizes[i] - 1}. */
    public static Shape of(int... sizes) {
        return new Shape(sizes.clone(), false);
    }

    /** Each of {@code slots} slots holds a value from 0 to {@code size - 1}. */
    public static Shape uniform(int slots, int size) {
        int[] sizes = new int[slots];
        Arrays.fill(sizes, size);
        return new Shape(sizes, false);
    }

    /** The state holds each value from 0 to {@code slots - 1} once. */
    public static Shape permutation(int slots) {
        return new Shape(uniform(slots, slots).sizes, true);
    }

    /** The length of a state. */
    public int slots() {
        return sizes.length;
    }

    /** How many values the slot can hold. */
    public int size(int slot) {
        return sizes[slot];
    }

    /** Whether every state is a permutation. */
    public boolean isPermutation() {
        return permutation;
    }

    /** Whether the vector has this shape. */
    public boolean contains(int[] state) {
        if (state.length != sizes.length) {
            return false;
        }
        boolean[] taken = new boolean[permutation ? sizes.length : 0];
        for (int slot = 0; slot < sizes.length; slot++) {
            int value = state[slot];
            if (value < 0 || value >= sizes[slot] || (permutation && taken[value])) {
                return false;
            }
            if (permutation) {
                taken[value] = true;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return permutation ? "a permutation of 0 to " + (sizes.length - 1) : "slots of sizes " + Arrays.toString(sizes);
    }
}
