package dev.fewest.api;

/** A tuned form of the rules that moves on one-word codes. It must agree with the plain rules. */
public interface Stepper {
    /** The most moves that any state has. */
    int maxMoves();

    /**
     * Lists the successors of a state, in any order.
     *
     * @param codes receives their codes; it has room for {@link #maxMoves()}, and the stepper may scribble on all of it
     * @param moves likewise receives the ids of the moves
     * @return how many there are
     */
    int step(long code, long[] codes, int[] moves);

    /** What the move costs wherever it is legal. Override it unless the rules have unit costs. */
    default long cost(int move) {
        return 1;
    }
}
