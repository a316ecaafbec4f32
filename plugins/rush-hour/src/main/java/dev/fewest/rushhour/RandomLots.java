package dev.fewest.rushhour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Makes random boards, and changes boards at random. */
final class RandomLots {
    private static final int SIDE = 6;
    private static final int RED_ROW = 2;
    private static final String LETTERS = "ABCDEFGHIJK";

    /** More than a full lot holds. A and X are left out, since either may be taken for the red car. */
    private static final String SPARE_LETTERS = "BCDEFGHIJKLMNPQRSTUVWYZabcdefghijk";

    /** How many pieces go, and how many come. */
    private static final int[][] CHANGES = {{0, 1}, {0, 1}, {1, 0}, {1, 1}, {1, 1}, {1, 1}, {2, 2}};

    private RandomLots() {}

    /** A 6x6 board, with few enough pieces that every engine finishes. */
    static String next(RandomGenerator random, char red) {
        char[] cells = "o".repeat(SIDE * SIDE).toCharArray();
        park(cells, SIDE, new Piece(red, true, RED_ROW, 2), random.nextInt(10) == 0 ? SIDE - 2 : random.nextInt(2));
        String letters = LETTERS.replace(String.valueOf(red), "");
        int wanted = 3 + random.nextInt(6);
        int parked = 0;
        for (int attempt = 0; attempt < SIDE * SIDE && parked < wanted; attempt++) {
            Piece piece = new Piece(
                    letters.charAt(parked), random.nextBoolean(), random.nextInt(SIDE), random.nextInt(3) == 0 ? 3 : 2);
            boolean sharesRedRow = piece.horizontal() && piece.lane() == RED_ROW;
            if (!sharesRedRow && park(cells, SIDE, piece, random.nextInt(SIDE - piece.length() + 1))) {
                parked++;
            }
        }
        int wall = random.nextInt(2 * cells.length);
        if (wall < cells.length && cells[wall] == 'o') {
            cells[wall] = Lot.WALL;
        }
        return new String(cells);
    }

    /** The board with a piece more, a piece less, or one or two pieces put elsewhere. Red and the walls stay. */
    static String changed(RandomGenerator random, Board board, char red) {
        Lot lot = board.lot();
        char[] cells = lot.cells(board.start());
        List<Piece> others = new ArrayList<>(lot.pieces());
        Piece car = others.stream()
                .filter(piece -> piece.letter() == red)
                .findFirst()
                .orElseThrow();
        others.remove(car);
        int[] change = CHANGES[random.nextInt(CHANGES.length)];
        for (int left = change[0]; left > 0 && !others.isEmpty(); left--) {
            char gone = others.remove(random.nextInt(others.size())).letter();
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = cells[cell] == gone ? lot.empty() : cells[cell];
            }
        }
        for (int left = change[1]; left > 0; left--) {
            parkAnywhere(random, lot, cells, car);
        }
        return new String(cells).replaceAll("(.{" + lot.columns() + "})(?!$)", "$1/");
    }

    private static void parkAnywhere(RandomGenerator random, Lot lot, char[] cells, Piece car) {
        String used = new String(cells);
        char letter = (char) SPARE_LETTERS
                .chars()
                .filter(spare -> used.indexOf(spare) < 0)
                .findFirst()
                .orElseThrow();
        for (int attempt = 0; attempt < 2 * cells.length; attempt++) {
            boolean horizontal = random.nextBoolean();
            Piece piece = new Piece(
                    letter,
                    horizontal,
                    random.nextInt(horizontal ? lot.rows() : lot.columns()),
                    random.nextInt(3) == 0 ? 3 : 2);
            if (lot.places(piece) > 0
                    && !(horizontal && piece.lane() == car.lane())
                    && park(cells, lot.columns(), piece, random.nextInt(lot.places(piece)))) {
                return;
            }
        }
    }

    private static boolean park(char[] cells, int columns, Piece piece, int place) {
        int[] covered = IntStream.range(place, place + piece.length())
                .map(along -> piece.cell(along, columns))
                .toArray();
        if (Arrays.stream(covered).anyMatch(cell -> cells[cell] != 'o' && cells[cell] != '.')) {
            return false;
        }
        for (int cell : covered) {
            cells[cell] = piece.letter();
        }
        return true;
    }
}
