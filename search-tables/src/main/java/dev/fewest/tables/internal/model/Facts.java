package dev.fewest.tables.internal.model;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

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

    public int[] slotsOf(int[] some) {
        return Permutations.product(slots, some);
    }

    public boolean holds(int fact, int[] state) {
        return state[slot(fact)] == value(fact);
    }

    /** Makes the fact hold. */
    public void write(int fact, int[] state) {
        state[slot(fact)] = value(fact);
    }

    /** The facts that hold in any of the states. */
    public BitSet heldIn(List<int[]> states) {
        BitSet held = new BitSet();
        for (int[] state : states) {
            for (int slot = 0; slot < state.length; slot++) {
                held.set(of(slot, state[slot]));
            }
        }
        return held;
    }

    /** Adds to the set all that the moves could lead to if they had no conditions, and returns it. */
    public BitSet spread(BitSet reached, List<Move> moves, Runnable checkpoint) {
        for (int before = 0; before < reached.cardinality(); ) {
            checkpoint.run();
            before = reached.cardinality();
            moves.forEach(move -> move.effects().forEach(effect -> spread(reached, effect)));
        }
        return reached;
    }

    private void spread(BitSet reached, Effect effect) {
        for (int value = 0; value < (effect.isConstant() ? 1 : values(effect.source())); value++) {
            if (effect.isConstant() || reached.get(of(effect.source(), value))) {
                reached.set(of(effect.slot(), effect.valueFor(value)));
            }
        }
    }
}
