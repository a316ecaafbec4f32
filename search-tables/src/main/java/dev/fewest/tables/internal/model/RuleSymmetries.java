package dev.fewest.tables.internal.model;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds renamings of facts that keep the slots, the moves with their costs, and the goals, and so keep every distance.
 * They are the automorphisms of a graph of the rules (Pochter, Zohar and Rosenschein, 2011).
 */
public final class RuleSymmetries {
    private static final long MOST_TRIPLES = 1 << 19;

    // The nodes are the facts, the moves, the goals, the slots, and last these four, which say what a triple means.
    private static final int REQUIRES = 0;
    private static final int FORBIDS = 1;
    private static final int SETS = 2;
    private static final int NEVER = 3;
    private static final int LABELS = 4;

    // A move's colour is its cost.
    private static final long FACT = -1;
    private static final long GOAL = -2;
    private static final long SLOT = -3;

    private final Facts facts;
    private final BitSet reachable;
    private final IntStream.Builder triples = IntStream.builder();
    private final int firstLabel;

    private RuleSymmetries(Facts facts, BitSet reachable, int firstLabel) {
        this.reachable = reachable;
        this.facts = facts;
        this.firstLabel = firstLabel;
    }

    /**
     * Generators of a group of symmetries; none if the rules are too large to study. Each permutes the numbers of the
     * {@link Facts}, and after those one number for each move. They hold for the states that the seeds reach. Facts that
     * no such state can have stay fixed, so the image of any other state need not be a state.
     */
    public static List<int[]> generators(
            DeclaredRules rules, List<Goal> goals, List<int[]> seeds, Runnable checkpoint) {
        List<Move> moves = rules.declaredMoves();
        if (mostTriples(rules, goals) > MOST_TRIPLES) {
            return List.of();
        }
        Facts facts = new Facts(rules.shape());
        int firstGoal = facts.count() + moves.size();
        int firstSlot = firstGoal + goals.size();
        BitSet reachable = facts.spread(facts.heldIn(seeds), moves, checkpoint);
        RuleSymmetries graph = new RuleSymmetries(facts, reachable, firstSlot + facts.slots());
        // A node with a colour of its own stays fixed.
        long[] colours = new long[graph.firstLabel + LABELS];
        Arrays.setAll(colours, node -> SLOT - 1 - node);
        reachable.stream().forEach(fact -> {
            colours[fact] = FACT;
            graph.relate(firstSlot + facts.slot(fact), fact, fact);
        });
        for (int move = 0; move < moves.size(); move++) {
            colours[facts.count() + move] = moves.get(move).cost();
            graph.addConditions(facts.count() + move, moves.get(move).conditions());
            graph.addEffects(facts.count() + move, moves.get(move).effects());
        }
        for (int goal = 0; goal < goals.size(); goal++) {
            graph.addConditions(firstGoal + goal, goals.get(goal).conditions());
        }
        Arrays.fill(colours, firstGoal, firstSlot, GOAL);
        Arrays.fill(colours, firstSlot, graph.firstLabel, SLOT);
        return Automorphisms.generators(colours, graph.triples.build().toArray(), checkpoint).stream()
                .filter(image -> IntStream.range(0, facts.count()).anyMatch(fact -> image[fact] != fact))
                .map(image -> Arrays.copyOf(image, firstGoal))
                .toList();
    }

    /** At least as many as the graph has triples, and as half its nodes. */
    private static long mostTriples(DeclaredRules rules, List<Goal> goals) {
        long count = Facts.countOf(rules.shape()) + LABELS;
        for (Move move : rules.declaredMoves()) {
            count += triplesOf(rules, move.conditions());
            for (Effect effect : move.effects()) {
                count += effect.isConstant() ? 1 : rules.shape().size(effect.source());
            }
        }
        for (Goal goal : goals) {
            count += triplesOf(rules, goal.conditions());
        }
        return count;
    }

    private static long triplesOf(DeclaredRules rules, List<Condition> conditions) {
        long count = 1;
        for (Condition condition : conditions) {
            count +=
                    condition.kind() == Condition.Kind.SAME ? 2L * rules.shape().size(condition.slot()) : 1;
        }
        return count;
    }

    private void addConditions(int owner, List<Condition> conditions) {
        for (Condition condition : conditions) {
            boolean canHold = condition.kind() == Condition.Kind.IS_NOT;
            if (condition.kind() == Condition.Kind.SAME) {
                canHold = addEquality(owner, condition.slot(), condition.operand());
            } else if (reachable.get(facts.of(condition.slot(), condition.operand()))) {
                int label = condition.kind() == Condition.Kind.IS ? REQUIRES : FORBIDS;
                relate(owner, firstLabel + label, facts.of(condition.slot(), condition.operand()));
                canHold = true;
            }
            if (!canHold) {
                relate(owner, firstLabel + NEVER, owner);
            }
        }
    }

    /** Returns whether the slots can be equal at all. */
    private boolean addEquality(int owner, int slot, int otherSlot) {
        boolean canHold = false;
        for (int value = 0; value < Math.min(facts.values(slot), facts.values(otherSlot)); value++) {
            int one = facts.of(slot, value);
            int other = facts.of(otherSlot, value);
            if (reachable.get(one) && reachable.get(other)) {
                relate(owner, one, other);
                relate(owner, other, one);
                canHold = true;
            }
        }
        return canHold;
    }

    private void addEffects(int move, List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect.isConstant()) {
                relate(move, firstLabel + SETS, facts.of(effect.slot(), effect.valueFor(0)));
                continue;
            }
            for (int value = 0; value < facts.values(effect.source()); value++) {
                if (reachable.get(facts.of(effect.source(), value))) {
                    relate(facts.of(effect.source(), value), move, facts.of(effect.slot(), effect.valueFor(value)));
                }
            }
        }
    }

    /** The kinds of the nodes, in their order, tell what the triple means. */
    private void relate(int first, int second, int third) {
        triples.add(first).add(second).add(third);
    }
}
