package dev.fewest.tables.internal.model;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.List;

/**
 * Parts the facts into groups that no move copies across. Which facts of such a group hold after a move then depends only
 * on which held before it.
 */
final class FactGroups {
    private final Facts facts;
    private final DisjointSets parts;

    private FactGroups(Facts facts, List<Move> moves) {
        this.facts = facts;
        parts = new DisjointSets(facts.count());
        for (Move move : moves) {
            for (Effect effect : move.effects()) {
                if (!effect.isConstant()) {
                    joinCopies(effect);
                }
            }
        }
    }

    /** Follows each value from slot to slot, also where a move takes it from one slot and sets it in another. */
    static List<int[]> byValue(Facts facts, List<Move> moves) {
        FactGroups groups = new FactGroups(facts, moves);
        for (Move move : moves) {
            List<Effect> effects = move.effects();
            for (Condition taken : move.conditions()) {
                if (taken.kind() == Condition.Kind.IS
                        && effects.stream().anyMatch(effect -> effect.slot() == taken.slot())) {
                    groups.joinConstants(taken, effects);
                }
            }
        }
        return groups.parts.list();
    }

    /** Keeps the values of each slot together. */
    static List<int[]> bySlot(Facts facts, List<Move> moves) {
        FactGroups groups = new FactGroups(facts, moves);
        for (int fact = 0; fact < facts.count(); fact++) {
            groups.parts.join(fact, facts.of(facts.slot(fact), 0));
        }
        return groups.parts.list();
    }

    private void joinCopies(Effect effect) {
        for (int value = 0; value < facts.values(effect.source()); value++) {
            parts.join(facts.of(effect.source(), value), facts.of(effect.slot(), effect.valueFor(value)));
        }
    }

    private void joinConstants(Condition taken, List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect.isConstant() && effect.valueFor(0) == taken.operand()) {
                parts.join(facts.of(taken.slot(), taken.operand()), facts.of(effect.slot(), taken.operand()));
            }
        }
    }
}
