package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Text without comments, cut into rows of cells. Any text can be cut; {@link #tiles()} judges it. */
final class Cells {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final Pattern LABEL =
            Pattern.compile("^\\s*+(?:input\\s*+:\\s*+)?board\\s*+=", Pattern.CASE_INSENSITIVE);
    private static final Pattern QUOTE = Pattern.compile("[\"']");
    private static final Pattern ROW_END = Pattern.compile("[/;\\n\\[({]|[\\])}](?:\\s*+,)?");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern BLANK = Pattern.compile("0++|_++|[xX]++|\\.++|-++");
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final Pattern OTHER_LETTER = Pattern.compile("[\\p{L}&&[^bB]]");
    private static final String MINUS_ONE = "-1";
    private static final int NO_TILE = Integer.MAX_VALUE;

    private final String text;
    private final List<List<String>> rows;
    private final List<String> all;

    Cells(String written) {
        String bare = QUOTE.matcher(LABEL.matcher(written).replaceFirst("")).replaceAll("");
        // Among other letters, B is the tile 11.
        text = OTHER_LETTER.matcher(bare).find() ? bare : bare.replace('B', '_').replace('b', '_');
        List<List<String>> cut = new ArrayList<>();
        for (String row : ROW_END.split(isNested() ? text.replace('\n', ' ') : text, -1)) {
            if (!SPACES.matcher(row).replaceAll("").isEmpty()) {
                cut.add(cellsOf(row));
            }
        }
        rows = spelledOut(withoutPadding(cut));
        all = rows.stream().flatMap(List::stream).toList();
    }

    /** Whether the blank is -1, and the tiles are numbered from 0. */
    static boolean countsFromZero(String board) {
        return Pattern.compile("(?<![\\w-])-1\\b").matcher(board).find()
                && Pattern.compile("\\b0+\\b").matcher(board).find();
    }

    /** Commas or tabs mark empty cells; spaces do not. */
    private static List<String> cellsOf(String row) {
        List<String> cells = new ArrayList<>();
        for (String piece : row.split(row.indexOf(',') >= 0 ? "," : "\t", -1)) {
            int before = cells.size();
            SPACES.splitAsStream(piece).filter(word -> !word.isEmpty()).forEach(cells::add);
            if (cells.size() == before) {
                cells.add("");
            }
        }
        return cells;
    }

    /** Where the blank is written out, an empty cell is only a trailing comma or a tab that aligns. */
    private static List<List<String>> withoutPadding(List<List<String>> rows) {
        boolean showsBlank =
                rows.stream().flatMap(List::stream).anyMatch(cell -> isBlank(cell) || cell.equals(MINUS_ONE));
        for (List<String> row : rows) {
            if (showsBlank || (words(row).size() == 1 && words(row).get(0).length() > 2)) {
                row.removeIf(String::isEmpty);
            }
        }
        return rows;
    }

    private static List<String> words(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Splits {@code 412/503} and {@code 412 503} into one character a cell. No board of numbers looks like them. */
    private static List<List<String>> spelledOut(List<List<String>> rows) {
        List<String> words = rows.stream().flatMap(List::stream).toList();
        if (words.stream().anyMatch(word -> word.length() < 2 || isBlank(word))) {
            return rows;
        }
        String joined = String.join("", words);
        boolean wordIsRow = words.size() == rows.size()
                || (rows.size() == 1 && joined.chars().distinct().count() == joined.length() && hasBlank(joined));
        return wordIsRow
                ? words.stream()
                        .map(word ->
                                word.codePoints().mapToObj(Character::toString).toList())
                        .toList()
                : rows;
    }

    private static boolean hasBlank(String characters) {
        return BLANK.matcher(characters).find();
    }

    private static boolean isBlank(String cell) {
        return BLANK.matcher(cell).matches();
    }

    private static int tile(String cell) {
        if (cell.isEmpty() || isBlank(cell) || cell.equals(MINUS_ONE)) {
            return 0;
        }
        if (NUMBER.matcher(cell).matches()) {
            return Integer.parseInt(cell);
        }
        int letter = cell.length() == 1 ? Character.digit(cell.charAt(0), Character.MAX_RADIX) : -1;
        return letter < 0 ? NO_TILE : letter;
    }

    int rows() {
        return rows.size();
    }

    int count() {
        return all.size();
    }

    /** Whether the rows are marked in a way that no flat list is written. */
    boolean marksRows() {
        return isNested() || (rows() > 1 && text.indexOf('/') >= 0);
    }

    /** Whether the cells could be all of a board, give or take a slip. Two rows of one board never both are. */
    boolean looksWhole() {
        return count() > 1 && all.stream().allMatch(cell -> tile(cell) <= count());
    }

    private boolean isNested() {
        return occurrences(OPENERS) > 1;
    }

    private int occurrences(String characters) {
        return (int) text.chars().filter(c -> characters.indexOf(c) >= 0).count();
    }

    /**
     * The tiles, row by row.
     *
     * @throws InputException unless they make a rectangle that holds each tile once
     */
    int[] tiles() {
        List<String> cells = new ArrayList<>(all);
        if (cells.isEmpty()) {
            throw new InputException("there is no board: write one such as \"4 1 2/5 0 3\"");
        }
        if (occurrences(OPENERS) != occurrences(CLOSERS)) {
            throw new InputException("the brackets do not match: write a board such as [[4,1,2],[5,0,3]]");
        }
        for (String cell : cells) {
            if (tile(cell) == NO_TILE) {
                throw new InputException(
                        Excerpt.quoted(cell) + " is not a tile: use numbers, with 0 or _ for the blank");
            }
        }
        if (cells.contains(MINUS_ONE) && cells.contains("0")) {
            cells.replaceAll(cell -> NUMBER.matcher(cell).matches() ? Integer.toString(tile(cell) + 1) : cell);
        }
        boolean leftOff = isBlankLeftOff();
        if (leftOff) {
            cells.add("0");
        }
        for (int row = 1; row < rows.size() - (leftOff ? 1 : 0); row++) {
            if (rows.get(row).size() != rows.get(0).size()) {
                throw new InputException(
                        "row " + (row + 1) + " has " + rows.get(row).size() + " cells and row 1 has "
                                + rows.get(0).size() + ": make the rows equally long, with 0 or _ for the blank");
            }
        }
        int[] tiles = cells.stream().mapToInt(Cells::tile).toArray();
        requireEachOnce(tiles, cells);
        return tiles;
    }

    /** Whether the last row lacks a cell, and neither a blank nor a wider gap than in the other rows shows where. */
    boolean isBlankLeftOff() {
        if (rows.size() < 2
                || rows.get(rows.size() - 1).size() != rows.get(0).size() - 1
                || all.stream().anyMatch(cell -> tile(cell) == 0)) {
            return false;
        }
        int[] gaps = ROW_END.splitAsStream(text)
                .filter(row -> !row.isBlank())
                .mapToInt(row -> SPACES.matcher(" " + row.stripTrailing())
                        .results()
                        .mapToInt(gap -> gap.end() - gap.start())
                        .max()
                        .orElse(0))
                .toArray();
        return Arrays.stream(gaps, 0, gaps.length - 1).anyMatch(gap -> gap >= gaps[gaps.length - 1]);
    }

    private static void requireEachOnce(int[] tiles, List<String> cells) {
        int last = tiles.length - 1;
        long blanks = Arrays.stream(tiles).filter(tile -> tile == 0).count();
        if (blanks != 1) {
            throw new InputException(
                    "the board has " + (blanks == 0 ? "no blank" : blanks + " blanks") + ": write one cell as 0 or _");
        }
        BitSet present = new BitSet();
        Arrays.stream(tiles).filter(tile -> tile <= last).forEach(present::set);
        BitSet seen = new BitSet();
        for (int cell = 0; cell <= last; cell++) {
            int tile = tiles[cell];
            if (tile > last || seen.get(tile)) {
                throw new InputException("tile " + cells.get(cell) + (tile > last ? " is too high" : " appears twice")
                        + " and tile " + present.nextClearBit(0) + " is missing: a board of " + tiles.length
                        + " cells holds the blank and each of 1 to " + last + " once");
            }
            seen.set(tile);
        }
    }
}
