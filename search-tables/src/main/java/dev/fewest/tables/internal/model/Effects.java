package dev.fewest.tables.internal.model;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.BitSet;

/** What several derivations read from declared moves. */
public final class Effects {
    private Effects() {}

    /** A constant reads its own slot, through a map that ignores it. */
    public static int sourceOf(Effect effect) {
        return effect.isConstant() ? effect.slot() : effect.source();
    }

    /** What the effect writes for each value of its {@linkplain #sourceOf source}. */
    public static int[] mapOf(Effect effect, Shape shape) {
        int[] map = new int[shape.size(sourceOf(effect))];
        for (int value = 0; value < map.length; value++) {
            map[value] = effect.valueFor(value);
        }
        return map;
    }

    /** The slots that the move tests, reads or writes. */
    public static BitSet slotsOf(Move move) {
        BitSet slots = new BitSet();
        for (Condition condition : move.conditions()) {
            slots.set(condition.slot());
            slots.set(condition.kind() == Condition.Kind.SAME ? condition.operand() : condition.slot());
        }
        for (Effect effect : move.effects()) {
            slots.set(effect.slot());
            slots.set(sourceOf(effect));
        }
        return slots;
    }
}
