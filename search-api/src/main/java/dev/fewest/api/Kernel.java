package dev.fewest.api;

/**
 * A tuned form of the rules and one heuristic: a single working state, moved in place, whose estimate is kept up
 * to date. It must agree with the plain rules, move ids included. One thread uses it.
 */
public interface Kernel {
    /** The estimate after a move that is not legal, and of a dead end. */
    int NEVER = Integer.MAX_VALUE;

    /** Move ids run from 0 to one less than this. */
    int moveCount();

    /** What the move costs wherever it is legal. Override it unless the rules have unit costs. */
    default int cost(int move) {
        return 1;
    }

    /** Sets the working state, forgets all earlier moves, and returns the estimate. */
    int load(int[] state);

    /**
     * Makes the move if the estimate after it is at most {@code limit}, which is less than {@link #NEVER}.
     *
     * @return that estimate if the move was made. If not, a value above {@code limit} and no higher than that estimate,
     *     so a kernel may stop working as soon as the limit is passed.
     */
    int advance(int move, int limit);

    /** Takes back the latest move that was made and is not yet taken back, whose id is {@code move}. */
    void undo(int move);

    /** Whether the working state is a goal. Engines ask only where the estimate is 0. */
    boolean isGoal();

    /** Copies the working state into {@code state}. */
    void read(int[] state);
}
