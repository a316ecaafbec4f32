package dev.fewest.tables.internal.model;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/**
 * What a move or a goal asks of one group of facts, and does to it. Facts go by their index in the group. Tests that the
 * group cannot see are left out, which only ever allows more.
 */
final class GroupAction {
    /** No fact of the group, or more than one. */
    static final int NOT_ONE = -2;

    private static final int GONE = -1;

    private final BitSet required = new BitSet();
    private final BitSet forbidden = new BitSet();
    private final BitSet added = new BitSet();
    private final int[] images;
    private boolean duplicates;

    /** The group is in rising order. */
    GroupAction(Facts facts, int[] group, List<Condition> conditions, List<Effect> effects) {
        images = Permutations.identity(group.length);
        for (Condition condition : conditions) {
            if (condition.kind() != Condition.Kind.SAME) {
                restrict(facts, group, condition);
            }
        }
        for (Effect effect : effects) {
            Arrays.fill(images, firstAt(facts, group, effect.slot()), endAt(facts, group, effect.slot()), GONE);
        }
        for (Effect effect : effects) {
            apply(facts, group, effect);
        }
    }

    private void restrict(Facts facts, int[] group, Condition condition) {
        int named = Arrays.binarySearch(group, facts.of(condition.slot(), condition.operand()));
        if (condition.kind() == Condition.Kind.IS) {
            int end = endAt(facts, group, condition.slot());
            for (int index = firstAt(facts, group, condition.slot()); index < end; index++) {
                (index == named ? required : forbidden).set(index);
            }
        } else if (named >= 0) {
            forbidden.set(named);
        }
    }

    private void apply(Facts facts, int[] group, Effect effect) {
        if (effect.isConstant()) {
            int index = Arrays.binarySearch(group, facts.of(effect.slot(), effect.valueFor(0)));
            if (index >= 0) {
                added.set(index);
            }
            return;
        }
        int end = endAt(facts, group, effect.source());
        for (int index = firstAt(facts, group, effect.source()); index < end; index++) {
            duplicates |= images[index] != GONE && !forbidden.get(index);
            int copy = facts.of(effect.slot(), effect.valueFor(facts.value(group[index])));
            images[index] = Arrays.binarySearch(group, copy);
        }
    }

    private static int firstAt(Facts facts, int[] group, int slot) {
        int found = Arrays.binarySearch(group, facts.of(slot, 0));
        return found < 0 ? -found - 1 : found;
    }

    private static int endAt(Facts facts, int[] group, int slot) {
        return firstAt(facts, group, slot + 1);
    }

    /** Whether one fact can become two; the other methods mean nothing then. */
    boolean duplicates() {
        return duplicates;
    }

    /** The fact that holds after the action where just this one held before, {@link Coordinate#ILLEGAL} or NOT_ONE. */
    int after(int fact) {
        if (forbidden.get(fact) || required.cardinality() > (required.get(fact) ? 1 : 0)) {
            return Coordinate.ILLEGAL;
        }
        if (images[fact] == GONE) {
            return added.cardinality() == 1 ? added.nextSetBit(0) : NOT_ONE;
        }
        return added.isEmpty() ? images[fact] : NOT_ONE;
    }

    /** The same action on sets of facts, as masks, for a group of at most 64. It gives no set where it is illegal. */
    LongFunction<OptionalLong> onSets() {
        long needs = mask(required);
        long forbids = mask(forbidden);
        long adds = mask(added);
        return set -> {
            if ((set & needs) != needs || (set & forbids) != 0) {
                return OptionalLong.empty();
            }
            long next = adds;
            for (long rest = set; rest != 0; rest &= rest - 1) {
                int image = images[Long.numberOfTrailingZeros(rest)];
                next |= image == GONE ? 0 : 1L << image;
            }
            return OptionalLong.of(next);
        };
    }

    private static long mask(BitSet bits) {
        return bits.isEmpty() ? 0 : bits.toLongArray()[0];
    }
}
