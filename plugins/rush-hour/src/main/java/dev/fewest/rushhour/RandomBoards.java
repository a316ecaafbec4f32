package dev.fewest.rushhour;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Random 6x6 boards, with few enough pieces that every engine finishes. */
final class RandomBoards {
    private static final int SIDE = 6;
    private static final int RED_ROW = 2;
    private static final String LETTERS = "ABCDEFGHIJK";

    private RandomBoards() {}

    static String next(RandomGenerator random, char red) {
        char[] cells = "o".repeat(SIDE * SIDE).toCharArray();
        park(cells, new Piece(red, true, RED_ROW, 2), random.nextInt(10) == 0 ? SIDE - 2 : random.nextInt(2));
        String letters = LETTERS.replace(String.valueOf(red), "");
        int wanted = 3 + random.nextInt(6);
        int parked = 0;
        for (int attempt = 0; attempt < SIDE * SIDE && parked < wanted; attempt++) {
            Piece piece = new Piece(
                    letters.charAt(parked), random.nextBoolean(), random.nextInt(SIDE), random.nextInt(3) == 0 ? 3 : 2);
            boolean sharesRedRow = piece.horizontal() && piece.lane() == RED_ROW;
            if (!sharesRedRow && park(cells, piece, random.nextInt(SIDE - piece.length() + 1))) {
                parked++;
            }
        }
        int wall = random.nextInt(2 * cells.length);
        if (wall < cells.length && cells[wall] == 'o') {
            cells[wall] = Lot.WALL;
        }
        return new String(cells);
    }

    private static boolean park(char[] cells, Piece piece, int place) {
        int[] covered = IntStream.range(place, place + piece.length())
                .map(along -> piece.cell(along, SIDE))
                .toArray();
        if (Arrays.stream(covered).anyMatch(cell -> cells[cell] != 'o')) {
            return false;
        }
        for (int cell : covered) {
            cells[cell] = piece.letter();
        }
        return true;
    }
}
