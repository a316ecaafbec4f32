package dev.fewest.engines.internal.space;

import dev.fewest.api.kit.StateSpace;

/** The reasons that searches give for calling a problem unsolvable. */
public final class Proofs {
    /** For searches that leave out the states which the heuristic calls dead ends. */
    public static final String EVERY_PATH_FAILS = "every path from the start was followed, and none leads to a goal";

    private Proofs() {}

    /** For a search that has reached all {@code states} states that it can, in the space's direction. */
    public static String exhausted(StateSpace space, long states) {
        String proof = space.isReversed() ? startNotAmong(states) : noGoalAmong(states);
        if (!space.mergesTwins() || states == 0) {
            return proof;
        }
        return states == 1 ? EVERY_PATH_FAILS : proof + " (twins count as one)";
    }

    private static String noGoalAmong(long states) {
        return states == 1
                ? "the start is not a goal, and no move leaves it"
                : "none of the " + states + " states that can be reached from the start is a goal";
    }

    private static String startNotAmong(long states) {
        return states == 0
                ? "no state is a goal"
                : "a goal can be reached from only " + states + (states == 1 ? " state" : " states")
                        + ", and the start is not among them";
    }
}
