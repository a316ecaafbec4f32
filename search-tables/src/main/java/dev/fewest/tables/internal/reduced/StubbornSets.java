package dev.fewest.tables.internal.reduced;

import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.task.Operator;
import dev.fewest.tables.internal.task.Task;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Stubborn sets (Wehrle and Helmert, 2014), gathered by facts (Röger and others, 2020). A set has a way to one
 * unmet condition of each goal and of each of its illegal operators, and all that interferes with its legal ones. Any
 * solution can then be reordered to begin with a move of the set. For one thread.
 */
final class StubbornSets {
    private final Task task;
    private final Facts facts;
    private final Operator[] operators;
    private final Lists setters;
    private final Lists needers;
    private final Lists forbidders;
    private final boolean[] stubborn;
    private final int[] queue;
    private final BitSet moves = new BitSet();
    private int size;

    StubbornSets(Task task) {
        this.task = task;
        facts = task.facts();
        operators = task.operators().toArray(new Operator[0]);
        setters = new Lists(Task.invert(task.operators(), Operator::sets, facts.count()));
        needers = new Lists(Task.invert(task.operators(), Operator::needs, facts.count()));
        forbidders = new Lists(Task.invert(task.operators(), Operator::forbids, facts.count()));
        stubborn = new boolean[operators.length];
        queue = new int[operators.length];
    }

    /** The moves that suffice from a state which is no goal. The next call overwrites them. */
    BitSet moves(int[] state) {
        Arrays.fill(stubborn, false);
        Arrays.fill(setters.added, false);
        Arrays.fill(needers.added, false);
        Arrays.fill(forbidders.added, false);
        moves.clear();
        size = 0;
        for (Operator goal : task.goals()) {
            addEnablers(goal, state);
        }
        for (int at = 0; at < size; at++) {
            Operator operator = operators[queue[at]];
            if (!addEnablers(operator, state)) {
                moves.set(operator.move());
                addInterfering(operator);
            }
        }
        return moves;
    }

    /** Adds the operators that can meet one unmet condition, if there is any; one that needs none added is best. */
    private boolean addEnablers(Operator operator, int[] state) {
        int unmet = -1;
        for (int fact : operator.needs()) {
            if (!facts.holds(fact, state)) {
                if (setters.added[fact]) {
                    return true;
                }
                unmet = unmet < 0 ? fact : unmet;
            }
        }
        if (unmet >= 0) {
            setters.add(unmet);
            return true;
        }
        for (int fact : operator.forbids()) {
            if (facts.holds(fact, state)) {
                setters.addOthersOfSlot(fact);
                return true;
            }
        }
        return false;
    }

    /** Adds those before which it cannot be moved: it would make them illegal, or they would overwrite what it sets. */
    private void addInterfering(Operator operator) {
        for (int fact : operator.sets()) {
            needers.addOthersOfSlot(fact);
            setters.addOthersOfSlot(fact);
            forbidders.add(fact);
        }
    }

    /** Some operators for each fact, and whether they are in the set. */
    private final class Lists {
        private final int[][] byFact;
        private final boolean[] added;

        Lists(int[][] byFact) {
            this.byFact = byFact;
            added = new boolean[byFact.length];
        }

        void add(int fact) {
            if (added[fact]) {
                return;
            }
            added[fact] = true;
            for (int operator : byFact[fact]) {
                if (!stubborn[operator]) {
                    stubborn[operator] = true;
                    queue[size++] = operator;
                }
            }
        }

        void addOthersOfSlot(int fact) {
            int slot = facts.slot(fact);
            for (int other = facts.of(slot, 0); other < facts.of(slot + 1, 0); other++) {
                if (other != fact) {
                    add(other);
                }
            }
        }
    }
}
