package dev.fewest.tables.internal.task;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.tables.internal.model.Facts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Splits moves into operators: one for each choice of values for the slots that a move copies or compares. */
final class Cases {
    private final Facts facts;
    private final BitSet excluded = new BitSet();
    private final int[] state;
    private final int[] found;

    Cases(Facts facts) {
        this.facts = facts;
        state = new int[facts.slots()];
        found = new int[facts.count()];
    }

    /** No fewer than the cases of a move. */
    static double count(List<Condition> conditions, List<Effect> effects, Shape shape) {
        BitSet open = readSlots(conditions, effects);
        for (Condition condition : conditions) {
            if (condition.kind() == Condition.Kind.IS) {
                open.clear(condition.slot());
            }
        }
        double count = 1;
        for (int slot = open.nextSetBit(0); slot >= 0; slot = open.nextSetBit(slot + 1)) {
            count *= shape.size(slot);
        }
        return count;
    }

    private static BitSet readSlots(List<Condition> conditions, List<Effect> effects) {
        BitSet read = new BitSet();
        for (Condition condition : conditions) {
            if (condition.kind() == Condition.Kind.SAME) {
                read.set(condition.slot());
                read.set(condition.operand());
            }
        }
        for (Effect effect : effects) {
            if (!effect.isConstant()) {
                read.set(effect.source());
            }
        }
        return read;
    }

    void split(int move, int cost, List<Condition> conditions, List<Effect> effects, List<Operator> out) {
        excluded.clear();
        for (Condition condition : conditions) {
            if (condition.kind() == Condition.Kind.IS) {
                excludeOthers(facts.of(condition.slot(), condition.operand()));
            } else if (condition.kind() == Condition.Kind.IS_NOT) {
                excluded.set(facts.of(condition.slot(), condition.operand()));
            }
        }
        choose(readSlots(conditions, effects), 0, () -> {
            for (Condition condition : conditions) {
                if (condition.kind() == Condition.Kind.SAME && !condition.holds(state)) {
                    return;
                }
            }
            add(move, cost, effects, out);
        });
    }

    private void excludeOthers(int fact) {
        excluded.set(facts.of(facts.slot(fact), 0), fact);
        excluded.set(fact + 1, facts.of(facts.slot(fact) + 1, 0));
    }

    private void choose(BitSet slots, int from, Runnable chosen) {
        int slot = slots.nextSetBit(from);
        if (slot < 0) {
            chosen.run();
            return;
        }
        BitSet before = (BitSet) excluded.clone();
        for (int fact = before.nextClearBit(facts.of(slot, 0));
                fact < facts.of(slot + 1, 0);
                fact = before.nextClearBit(fact + 1)) {
            state[slot] = facts.value(fact);
            excludeOthers(fact);
            choose(slots, slot + 1, chosen);
            excluded.and(before);
        }
    }

    private void add(int move, int cost, List<Effect> effects, List<Operator> out) {
        int needed = 0;
        int forbidden = 0;
        int[] needs = new int[facts.slots()];
        for (int fact = excluded.nextSetBit(0); fact >= 0; ) {
            int end = facts.of(facts.slot(fact) + 1, 0);
            int allowed = excluded.nextClearBit(facts.of(facts.slot(fact), 0));
            if (allowed >= end) {
                return;
            }
            if (excluded.nextClearBit(allowed + 1) >= end) {
                needs[needed++] = allowed;
                fact = excluded.nextSetBit(end);
            }
            for (; fact >= 0 && fact < end; fact = excluded.nextSetBit(fact + 1)) {
                found[forbidden++] = fact;
            }
        }
        int[] forbids = Arrays.copyOf(found, forbidden);
        int set = 0;
        for (Effect effect : effects) {
            int fact = facts.of(effect.slot(), effect.valueFor(effect.isConstant() ? 0 : state[effect.source()]));
            if (Arrays.binarySearch(needs, 0, needed, fact) < 0) {
                found[set++] = fact;
            }
        }
        out.add(new Operator(move, cost, Arrays.copyOf(needs, needed), forbids, Arrays.copyOf(found, set)));
    }
}
