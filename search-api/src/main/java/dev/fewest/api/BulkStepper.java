package dev.fewest.api;

/**
 * The stepper of a dense codec on which each move is a permutation of all the codes, reachable or not, and another move
 * undoes it. A sweep can then make one move on many codes, and make its last layers from the codes that it has not seen.
 * Move ids run from 0 to one less than {@link #maxMoves()}.
 */
public interface BulkStepper extends Stepper {
    /** Writes where the move takes each of the first {@code count} codes. It may be quickest if they are in order. */
    void stepAll(int move, long[] codes, int count, long[] out);
}
