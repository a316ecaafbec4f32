package dev.fewest.rushhour;

/**
 * A car or a truck, which keeps to its lane.
 *
 * @param lane its row if it is horizontal, else its column
 */
record Piece(char letter, boolean horizontal, int lane, int length) {
    /** The cell that is {@code along} cells from the top or left end of the lane. */
    int cell(int along, int columns) {
        return horizontal ? lane * columns + along : along * columns + lane;
    }
}
