package dev.fewest.tables.internal.group;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.tables.internal.model.DisjointSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Conditions, solved: slots that must be equal follow the first of them, their leader, which has a set of values. */
public final class AllowedValues {
    private static final int OPEN = -1;

    private final int[] leaders;
    private final int[] sizes;
    private final int[] required;
    private final @Nullable BitSet[] banned;
    private boolean contradictory;

    /** What the conditions allow in states of the shape. */
    public AllowedValues(Shape shape, List<Condition> conditions) {
        int slots = shape.slots();
        DisjointSets equal = new DisjointSets(slots);
        for (Condition condition : conditions) {
            if (condition.kind() == Condition.Kind.SAME) {
                equal.join(condition.slot(), condition.operand());
            }
        }
        leaders = equal.roots();
        sizes = new int[slots];
        for (int slot = 0; slot < slots; slot++) {
            sizes[slot] = shape.size(slot);
            sizes[leaders[slot]] = Math.min(sizes[leaders[slot]], sizes[slot]);
        }
        required = new int[slots];
        banned = new BitSet[slots];
        Arrays.fill(required, OPEN);
        for (Condition condition : conditions) {
            if (condition.kind() != Condition.Kind.SAME) {
                restrict(leaders[condition.slot()], condition);
            }
        }
        for (Condition condition : conditions) {
            contradictory |= count(condition.slot()) == 0;
        }
    }

    private void restrict(int leader, Condition condition) {
        int value = condition.operand();
        if (condition.kind() == Condition.Kind.IS) {
            contradictory |= required[leader] != OPEN && required[leader] != value;
            required[leader] = value;
        } else if (value < sizes[leader]) {
            BitSet values = banned[leader];
            if (values == null) {
                values = new BitSet();
                banned[leader] = values;
            }
            values.set(value);
        }
    }

    /** Whether no state passes. The other methods mean nothing then. */
    public boolean isContradictory() {
        return contradictory;
    }

    /** The first of the slots that must equal this one. */
    public int leader(int slot) {
        return leaders[slot];
    }

    /** Whether the slot may hold the value. */
    public boolean allows(int slot, int value) {
        int leader = leaders[slot];
        BitSet values = banned[leader];
        return value < sizes[leader]
                && (required[leader] == OPEN || required[leader] == value)
                && (values == null || !values.get(value));
    }

    /** How many values the slot may hold. */
    public int count(int slot) {
        int leader = leaders[slot];
        if (required[leader] != OPEN) {
            return allows(leader, required[leader]) ? 1 : 0;
        }
        BitSet values = banned[leader];
        return sizes[leader] - (values == null ? 0 : values.cardinality());
    }

    /** The state that passes, or null if there are several. */
    int @Nullable [] onlyState() {
        int[] only = new int[leaders.length];
        for (int slot = 0; slot < only.length; slot++) {
            if (count(slot) != 1) {
                return null;
            }
            only[slot] = value(slot, 0);
        }
        return only;
    }

    /** The allowed values in rising order, by index. */
    public int value(int slot, int index) {
        int leader = leaders[slot];
        if (required[leader] != OPEN) {
            return required[leader];
        }
        BitSet values = banned[leader];
        int value = index;
        if (values != null) {
            for (int gap = values.nextSetBit(0); gap >= 0 && gap <= value; gap = values.nextSetBit(gap + 1)) {
                value++;
            }
        }
        return value;
    }
}
