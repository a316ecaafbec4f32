package dev.fewest.tables.internal.model;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Parts the facts into groups that no move copies across. Which facts of such a group hold after a move then depends only
 * on which held before it.
 */
final class FactGroups {
    private final Facts facts;
    private final int[] parent;

    private FactGroups(Facts facts, List<Move> moves) {
        this.facts = facts;
        parent = IntStream.range(0, facts.count()).toArray();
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
        return groups.list();
    }

    /** Keeps the values of each slot together. */
    static List<int[]> bySlot(Facts facts, List<Move> moves) {
        FactGroups groups = new FactGroups(facts, moves);
        for (int fact = 0; fact < facts.count(); fact++) {
            groups.join(fact, facts.of(facts.slot(fact), 0));
        }
        return groups.list();
    }

    private void joinCopies(Effect effect) {
        for (int value = 0; value < facts.values(effect.source()); value++) {
            join(facts.of(effect.source(), value), facts.of(effect.slot(), effect.valueFor(value)));
        }
    }

    private void joinConstants(Condition taken, List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect.isConstant() && effect.valueFor(0) == taken.operand()) {
                join(facts.of(taken.slot(), taken.operand()), facts.of(effect.slot(), taken.operand()));
            }
        }
    }

    private void join(int one, int other) {
        parent[root(one)] = root(other);
    }

    private int root(int fact) {
        int at = fact;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    private List<int[]> list() {
        Map<Integer, IntStream.Builder> members = new LinkedHashMap<>();
        for (int fact = 0; fact < parent.length; fact++) {
            members.computeIfAbsent(root(fact), unused -> IntStream.builder()).add(fact);
        }
        List<int[]> groups = new ArrayList<>();
        members.values().forEach(group -> groups.add(group.build().toArray()));
        return groups;
    }
}
