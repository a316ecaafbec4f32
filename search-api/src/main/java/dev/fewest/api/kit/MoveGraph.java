package dev.fewest.api.kit;

import dev.fewest.api.limit.Budget;

/** The moves between numbered states, listed state by state. */
final class MoveGraph {
    private static final int STEPS_PER_CHECKPOINT = 1 << 9;

    final boolean unitCosts;

    /** For each state, where its moves begin; then where the last one's end. */
    private final WordList firsts;

    private final WordList targets;

    /** Empty where all are 1. */
    private final WordList costs;

    MoveGraph(boolean unitCosts, Ledger ledger) {
        this.unitCosts = unitCosts;
        firsts = new WordList(ledger);
        targets = new WordList(ledger);
        costs = new WordList(ledger);
        firsts.add(0);
    }

    /** Adds a move of the first state that has not been ended. */
    void add(int target, long cost) {
        targets.add(target);
        if (!unitCosts) {
            costs.add(cost);
        }
    }

    void endState() {
        firsts.add(targets.size());
    }

    int states() {
        return (int) (firsts.size() - 1);
    }

    /** The position of the state's first move; the rest follow, up to the next state's first. */
    long first(int state) {
        return firsts.get(state);
    }

    int target(long position) {
        return (int) targets.get(position);
    }

    long cost(long position) {
        return unitCosts ? 1 : costs.get(position);
    }

    /** The same moves turned round, by a counting sort. */
    MoveGraph reversed(Ledger ledger, Budget budget) {
        MoveGraph reversed = new MoveGraph(unitCosts, ledger);
        WordList ends = reversed.firsts;
        for (int state = 0; state < states(); state++) {
            ends.add(0);
        }
        for (long position = 0; position < targets.size(); position++) {
            pause(position, budget);
            ends.set(target(position), ends.get(target(position)) + 1);
            reversed.add(0, 0);
        }
        for (int state = 0; state < states(); state++) {
            ends.set(state + 1L, ends.get(state + 1L) + ends.get(state));
        }
        // Filling each state's moves from their end leaves that end at their beginning.
        for (int state = 0; state < states(); state++) {
            pause(state, budget);
            for (long position = first(state); position < first(state + 1); position++) {
                long place = ends.get(target(position)) - 1;
                ends.set(target(position), place);
                reversed.targets.set(place, state);
                if (!unitCosts) {
                    reversed.costs.set(place, cost(position));
                }
            }
        }
        return reversed;
    }

    /** Lets a limit end a long pass over the states or the moves. */
    static void pause(long step, Budget budget) {
        if (step % STEPS_PER_CHECKPOINT == 0) {
            budget.checkpoint();
        }
    }
}
