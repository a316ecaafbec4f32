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
    private FactGroups() {}

    /** Follows each value from slot to slot, also where a move takes it from one slot and sets it in another. */
    static List<int[]> byValue(Facts facts, List<Move> moves) {
        DisjointSets groups = byCopies(facts, moves);
        for (Move move : moves) {
            List<Effect> effects = move.effects();
            for (Condition taken : move.conditions()) {
                if (taken.kind() == Condition.Kind.IS
                        && effects.stream().anyMatch(effect -> effect.slot() == taken.slot())) {
                    int value = taken.operand();
                    effects.stream()
                            .filter(effect -> effect.isConstant() && effect.valueFor(0) == value)
                            .forEach(effect ->
                                    groups.join(facts.of(taken.slot(), value), facts.of(effect.slot(), value)));
                }
            }
        }
        return groups.list();
    }

    /** Keeps the values of each slot together. */
    static List<int[]> bySlot(Facts facts, List<Move> moves) {
        DisjointSets groups = byCopies(facts, moves);
        for (int fact = 0; fact < facts.count(); fact++) {
            groups.join(fact, facts.of(facts.slot(fact), 0));
        }
        return groups.list();
    }

    private static DisjointSets byCopies(Facts facts, List<Move> moves) {
        DisjointSets groups = new DisjointSets(facts.count());
        for (Move move : moves) {
            for (Effect effect : move.effects()) {
                for (int value = 0; !effect.isConstant() && value < facts.values(effect.source()); value++) {
                    groups.join(facts.of(effect.source(), value), facts.of(effect.slot(), effect.valueFor(value)));
                }
            }
        }
        return groups;
    }
}
