package dev.fewest.rushhour;

import java.util.List;

/**
 * All of a board that no move changes.
 *
 * @param walls a bit for each cell, row by row
 * @param pieces in the order of their letters
 * @param empty how the user spells an empty cell
 */
record Lot(int rows, int columns, long walls, List<Piece> pieces, char empty) {
    static final char WALL = 'x';

    int laneLength(Piece piece) {
        return piece.horizontal() ? columns : rows;
    }

    /** How many places the piece could stand in on an empty lot. */
    int places(Piece piece) {
        return laneLength(piece) - piece.length() + 1;
    }

    /** A character for each cell, row by row. */
    char[] cells(int[] state) {
        char[] cells = new char[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (walls >>> cell & 1) != 0 ? WALL : empty;
        }
        for (int index = 0; index < state.length; index++) {
            Piece piece = pieces.get(index);
            for (int part = 0; part < piece.length(); part++) {
                cells[piece.cell(state[index] + part, columns)] = piece.letter();
            }
        }
        return cells;
    }
}
