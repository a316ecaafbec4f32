package dev.fewest.tables.internal.task;

import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Facts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The pairs of facts that never hold together on a way from a start to a goal, and the task without the operators that no
 * such way can use. Pairs are followed forwards from the start, and then backwards from the goals (Alcázar and Torralba,
 * 2015). Immutable.
 */
public final class Mutexes {
    private static final int WORK_PER_MOVE = 40;

    private final Facts facts;
    private final FactPairs reachable;
    private final FactPairs useful;
    private final long[][] unreachableConflicts;
    private final long[][] uselessConflicts;
    private final Task task;
    private final List<BitSet> beforeOperators = new ArrayList<>();
    private final List<BitSet> inGoals = new ArrayList<>();

    public Mutexes(Task whole, int[] start, Budget budget) {
        facts = whole.facts();
        budget.reserve(bytes(whole));
        reachable = new FactPairs(facts);
        useful = new FactPairs(facts);
        followForwards(whole, start, budget);
        followBackwards(whole, budget);
        unreachableConflicts = reachable.conflicts();
        uselessConflicts = useful.conflicts();
        List<Operator> operators = usable(whole.operators(), beforeOperators, budget);
        task = new Task(facts, operators, usable(whole.goals(), inGoals, budget), whole.unit());
    }

    /** About what they take to find, in the states that a search generates in that time. */
    public static long work(Problem problem) {
        int moves = problem.declaredRules().orElseThrow().declaredMoves().size();
        return moves * (WORK_PER_MOVE + Facts.countOf(problem.rules().shape()) / 16);
    }

    /** About what the mutexes of a task hold. */
    public static long bytes(Task task) {
        return (task.facts().count() / Byte.SIZE + 64L)
                * (6 * task.facts().count() + task.operators().size());
    }

    /** The task with only the operators and goals that can be used. */
    public Task task() {
        return task;
    }

    /** The facts that may hold where an operator of {@link #task} is used. Do not change them. */
    public BitSet before(int operator) {
        return beforeOperators.get(operator);
    }

    /** For each goal of {@link #task}, the facts that may hold in it. Do not change them. */
    public List<BitSet> inGoals() {
        return inGoals;
    }

    public boolean exclude(int fact, int other) {
        return !useful.partners(fact).get(other);
    }

    /**
     * Turns an estimator for {@link #task}, in its units, into one for every state of the problem: it gives 0 where the start cannot
     * have led, and a dead end where no goal can follow. For one thread.
     */
    public Estimator guard(Estimator estimator) {
        long[] held = new long[facts.count() / Long.SIZE + 1];
        return state -> {
            if (passes(state, uselessConflicts, held)) {
                long estimate = estimator.estimate(state);
                return estimate == Estimator.DEAD_END ? estimate : estimate * task.unit();
            }
            return passes(state, unreachableConflicts, held) ? Estimator.DEAD_END : 0;
        };
    }

    private boolean passes(int[] state, long[][] conflicts, long[] held) {
        Arrays.fill(held, 0);
        long clashes = 0;
        for (int slot = 0; slot < state.length; slot++) {
            int fact = facts.of(slot, state[slot]);
            held[fact >>> 6] |= 1L << fact;
            long[] row = conflicts[fact];
            for (int at = 0; at < row.length; at += 2) {
                clashes |= held[(int) row[at]] & row[at + 1];
            }
        }
        return clashes == 0;
    }

    private void followForwards(Task whole, int[] start, Budget budget) {
        BitSet held = facts.heldIn(List.of(start));
        held.stream().forEach(fact -> reachable.add(fact, held, null));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Operator operator : whole.operators()) {
                budget.checkpoint();
                BitSet before = reachable.before(operator);
                if (before != null) {
                    BitSet after = after(operator, before);
                    for (int fact : operator.sets()) {
                        grew |= reachable.add(fact, after, null);
                    }
                }
            }
        }
    }

    private void followBackwards(Task whole, Budget budget) {
        for (Operator goal : whole.goals()) {
            budget.checkpoint();
            BitSet held = reachable.before(goal);
            if (held != null && reachable.narrow(held)) {
                held.stream().forEach(fact -> useful.add(fact, held, reachable));
            }
        }
        List<Regression> regressions = new ArrayList<>();
        for (Operator operator : whole.operators()) {
            budget.checkpoint();
            BitSet before = reachable.before(operator);
            if (before != null && reachable.narrow(before)) {
                regressions.add(new Regression(operator, before));
            }
        }
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Regression regression : regressions) {
                budget.checkpoint();
                grew |= regression.addPairs();
            }
        }
    }

    private List<Operator> usable(List<Operator> operators, List<BitSet> befores, Budget budget) {
        List<Operator> usable = new ArrayList<>();
        for (Operator operator : operators) {
            budget.checkpoint();
            BitSet before = useful.before(operator);
            if (before != null && useful.narrow(before) && useful.narrow(after(operator, before))) {
                usable.add(operator);
                befores.add(before);
            }
        }
        return usable;
    }

    private BitSet after(Operator operator, BitSet before) {
        BitSet after = (BitSet) before.clone();
        for (int fact : operator.sets()) {
            reachable.clearSlot(after, fact);
            after.set(fact);
        }
        return after;
    }

    /** An operator read backwards. */
    private final class Regression {
        private final BitSet before;
        private final int[] sureAfter;
        /** What the slots that it sets may have held. */
        private final int[] overwritten;

        Regression(Operator operator, BitSet before) {
            this.before = before;
            BitSet after = after(operator, before);
            IntStream kept = Arrays.stream(operator.needs()).filter(after::get);
            sureAfter = IntStream.concat(kept, Arrays.stream(operator.sets())).toArray();
            overwritten = Arrays.stream(operator.sets())
                    .map(facts::slot)
                    .flatMap(slot -> IntStream.range(facts.of(slot, 0), facts.of(slot + 1, 0)))
                    .filter(before::get)
                    .toArray();
        }

        boolean addPairs() {
            BitSet held = useful.beside(sureAfter);
            if (held == null) {
                return false;
            }
            held.and(before);
            for (int fact : overwritten) {
                held.set(fact);
            }
            boolean grew = false;
            for (int fact : overwritten) {
                grew |= useful.add(fact, held, reachable);
            }
            return grew;
        }
    }
}
