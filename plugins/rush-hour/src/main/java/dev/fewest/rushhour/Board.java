package dev.fewest.rushhour;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as it was typed: one character a cell, row by row. */
final class Board {
    private static final String EMPTY = "o.";
    private static final int CARD_SIDE = 6;

    /** A line of Fogleman's database has the moves before the board and the number of states after it. */
    private static final Pattern DATABASE_LINE = Pattern.compile("[0-9]++\\h++(\\S{16,}+)\\h++[0-9]++");

    private final String cells;
    private final int columns;
    private final List<Piece> pieces = new ArrayList<>();
    private final int[] start;

    Board(String text) {
        Matcher line = DATABASE_LINE.matcher(text.strip());
        List<String> rows = Arrays.stream((line.matches() ? line.group(1) : text).split("[/\\r\\n]", -1))
                .map(Board::withoutSpaces)
                .filter(row -> !row.isEmpty())
                .toList();
        cells = String.join("", rows);
        requireKnownCharacters(cells);
        columns = width(rows);
        int[] letters = cells.chars()
                .filter(cell -> cell != Lot.WALL && EMPTY.indexOf(cell) < 0)
                .distinct()
                .sorted()
                .toArray();
        start = new int[letters.length];
        for (int index = 0; index < letters.length; index++) {
            Piece piece = piece((char) letters[index]);
            int first = cells.indexOf(piece.letter());
            pieces.add(piece);
            start[index] = piece.horizontal() ? first % columns : first / columns;
        }
    }

    static String withoutSpaces(String row) {
        return row.replaceAll("\\h", "");
    }

    private static void requireKnownCharacters(String cells) {
        for (int cell : cells.codePoints().toArray()) {
            if (cell != '.' && !(Character.isBmpCodePoint(cell) && Character.isLetterOrDigit(cell))) {
                throw new InputException("'" + Character.toString(cell)
                        + "' is not a cell: use a letter for each piece, o or . for an empty cell and x for a wall");
            }
        }
    }

    private static int width(List<String> rows) {
        int cells = rows.stream().mapToInt(String::length).sum();
        int width = rows.size() > 1 ? rows.get(0).length() : (int) Math.sqrt(cells);
        if (rows.size() <= 1 && (cells == 0 || width * width != cells)) {
            throw new InputException("the board has " + cells
                    + " cells, which is not a square: give 36 for 6x6, or split the rows with /");
        }
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).length() != width) {
                throw new InputException("row " + (row + 1) + " has "
                        + rows.get(row).length() + " cells and row 1 has " + width + ": make the rows equally long");
            }
        }
        if (Math.max(width, cells / width) > RushHourRules.MAX_SIDE) {
            throw new InputException("a board of " + cells / width + "x" + width
                    + " is too large: the most is 8 rows and 8 columns, and a blank line ends a board");
        }
        return width;
    }

    private Piece piece(char letter) {
        int first = cells.indexOf(letter);
        int length = (int) cells.chars().filter(cell -> cell == letter).count();
        if (length == 1) {
            throw new InputException(
                    "the piece " + letter + " has one cell: a piece needs two or more, and a wall is a lower-case x");
        }
        boolean horizontal = cells.lastIndexOf(letter) / columns == first / columns;
        for (int part = 0; part < length; part++) {
            int cell = first + part * (horizontal ? 1 : columns);
            if (cell >= cells.length() || cells.charAt(cell) != letter) {
                throw new InputException(
                        "the cells of " + letter + " are not one straight line: give each piece a letter of its own");
            }
        }
        return new Piece(letter, horizontal, horizontal ? first / columns : first % columns, length);
    }

    Lot lot() {
        long walls = 0;
        for (int cell = 0; cell < cells.length(); cell++) {
            walls |= cells.charAt(cell) == Lot.WALL ? 1L << cell : 0;
        }
        char empty = cells.indexOf('.') < 0 ? 'o' : '.';
        return new Lot(cells.length() / columns, columns, walls, List.copyOf(pieces), empty);
    }

    /** The boxed game's cards call the red car X, and some of them another car A. */
    boolean isLetteredAsOnTheCards() {
        String thirdRow = columns == CARD_SIDE && cells.length() == CARD_SIDE * CARD_SIDE
                ? cells.substring(2 * CARD_SIDE, 3 * CARD_SIDE)
                : "";
        return thirdRow.contains("XX") && !thirdRow.contains("A");
    }

    int[] start() {
        return start;
    }
}
