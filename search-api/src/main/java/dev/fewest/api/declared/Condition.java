package dev.fewest.api.declared;

import dev.fewest.api.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A test of one slot, in a {@link Move} or a {@link Goal}.
 *
 * @param slot the slot that is tested
 * @param operand the value, or for {@link Kind#SAME} the other slot
 */
public record Condition(Kind kind, int slot, int operand) {
    /** What the slot is compared with, and how. */
    public enum Kind {
        /** The slot holds the operand. */
        IS,
        /** The slot holds anything but the operand. */
        IS_NOT,
        /** The operand is another slot, and the two hold the same value. */
        SAME
    }

    /** The slot holds the value. */
    public static Condition is(int slot, int value) {
        return new Condition(Kind.IS, slot, value);
    }

    /** The slot holds any other value. */
    public static Condition isNot(int slot, int value) {
        return new Condition(Kind.IS_NOT, slot, value);
    }

    /** The two slots hold the same value. */
    public static Condition same(int slot, int other) {
        return new Condition(Kind.SAME, slot, other);
    }

    /** Whether the state passes the test. */
    public boolean holds(int[] state) {
        return kind == Kind.SAME ? state[slot] == state[operand] : (state[slot] == operand) == (kind == Kind.IS);
    }

    /** Whether it names only slots and values that the shape has. */
    public boolean fits(Shape shape) {
        return slot >= 0
                && slot < shape.slots()
                && operand >= 0
                && operand < (kind == Kind.SAME ? shape.slots() : shape.size(slot));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition that && kind == that.kind && slot == that.slot && operand == that.operand;
    }

    /** The same in every process, which the hash of an enum is not. */
    @Override
    public int hashCode() {
        return (slot * 1021 + operand) * 3 + (kind == Kind.IS ? 0 : kind == Kind.IS_NOT ? 1 : 2);
    }

    @Override
    public String toString() {
        return "[" + slot + (kind == Kind.IS_NOT ? "] != " : "] == ")
                + (kind == Kind.SAME ? "[" + operand + "]" : operand);
    }
}
