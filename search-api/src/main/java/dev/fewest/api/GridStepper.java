package dev.fewest.api;

/**
 * The stepper of a dense codec whose codes are {@code row * width + column}, such as an arrangement and its twists. Each
 * move permutes all the rows and all the columns, reachable or not, and another move undoes it. A sweep can then move 64
 * states with one look-up. Move ids run from 0 to one less than {@link #maxMoves()}.
 */
public interface GridStepper extends Stepper {
    /** The row that the move takes this one to. */
    int rowAfter(int move, int row);

    /** For each column, the one that the move takes it to. Its length is the width, and the caller must not change it. */
    int[] columnsAfter(int move);
}
