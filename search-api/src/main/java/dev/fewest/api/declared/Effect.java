package dev.fewest.api.declared;

import dev.fewest.api.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a {@link Move} puts in one slot: a constant, or the value that a slot held, perhaps through a map. Immutable. */
public final class Effect {
    /** The {@link #source()} of a constant. */
    public static final int NO_SOURCE = -1;

    private final int slot;
    private final int source;
    private final int constant;
    private final int @Nullable [] map;

    /** The map is kept, and may be shared with other effects. */
    Effect(int slot, int source, int constant, int @Nullable [] map) {
        this.slot = slot;
        this.source = source;
        this.constant = constant;
        this.map = map;
    }

    /** The effect of a move on a slot that it does not write. */
    public static Effect keeping(int slot) {
        return new Effect(slot, slot, 0, null);
    }

    /** The slot that is written. */
    public int slot() {
        return slot;
    }

    /** The slot that is read, in the state before the move, or {@link #NO_SOURCE}. */
    public int source() {
        return source;
    }

    /** Whether the value is the same whatever the state. */
    public boolean isConstant() {
        return source == NO_SOURCE;
    }

    /** Whether the source's value goes through a map. A map that changes no value is not kept. */
    public boolean isMapped() {
        return map != null;
    }

    /** The value that is written when the source holds {@code sourceValue}; a constant ignores it. */
    public int valueFor(int sourceValue) {
        return source == NO_SOURCE ? constant : map == null ? sourceValue : map[sourceValue];
    }

    int valueIn(int[] state) {
        return source == NO_SOURCE ? constant : map == null ? state[source] : map[state[source]];
    }

    boolean fits(Shape shape) {
        if (slot < 0 || slot >= shape.slots()) {
            return false;
        }
        if (source == NO_SOURCE) {
            return constant >= 0 && constant < shape.size(slot);
        }
        return map == null
                ? shape.size(source) <= shape.size(slot)
                : Arrays.stream(map).allMatch(value -> value >= 0 && value < shape.size(slot));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Effect that
                && slot == that.slot
                && source == that.source
                && constant == that.constant
                && Arrays.equals(map, that.map);
    }

    @Override
    public int hashCode() {
        return ((slot * 1021 + source) * 1021 + constant) * 31 + Arrays.hashCode(map);
    }

    @Override
    public String toString() {
        String value = source == NO_SOURCE ? Integer.toString(constant) : "[" + source + "]";
        return "[" + slot + "] = " + value + (map == null ? "" : " through " + Arrays.toString(map));
    }
}
