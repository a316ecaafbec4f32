package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a text alone says.
 *
 * @param sizes those that the tiles could have
 * @param isSized whether the text states the one size
 * @param goal the goal that the text sets, as {@code --goal} would
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record WrittenBoard(int[] tiles, List<Size> sizes, boolean isSized, Optional<String> goal) {
    private static final int MAX_LENGTH = 100_000;
    private static final Pattern FIRST_ROW = Pattern.compile("([^\\n/;]*+)[\\n/;](.*+)", Pattern.DOTALL);

    static boolean isTooLong(String text) {
        return text.length() > MAX_LENGTH;
    }

    static WrittenBoard read(String text) {
        if (isTooLong(text)) {
            throw new InputException("the board has " + text.length() + " characters: the most is " + MAX_LENGTH);
        }
        StringJoiner lines = new StringJoiner("\n");
        Optional<String> goal = Optional.empty();
        for (String line : text.lines().toList()) {
            Optional<String> named = Comments.goalIn(line).map(WrittenBoard::goalNamed);
            goal = named.isPresent() ? named : goal;
            String content = Comments.removedFrom(line);
            if (!content.isBlank()) {
                lines.add(content);
            }
        }
        return read(lines.toString(), goal);
    }

    private static String goalNamed(String name) {
        return StandardGoal.named(name)
                .orElseThrow(() -> new InputException(
                        "the puzzle type cannot be " + Excerpt.quoted(name) + ": use snail, zero_first or zero_last"))
                .label();
    }

    /** A size repeats a tile, so no text is a board both with and without its first row. */
    private static WrittenBoard read(String text, Optional<String> goal) {
        Matcher firstRow = FIRST_ROW.matcher(text);
        Size size = firstRow.matches() ? Size.spelledBy(firstRow.group(1)).orElse(null) : null;
        if (size == null) {
            return withoutSizeLine(text, goal);
        }
        String rest = firstRow.group(2);
        if (TilePositions.beginAt(rest)) {
            Size upright = size.transposed().checked();
            List<int[]> boards = TilePositions.startAndGoal(upright, rest);
            return new WrittenBoard(boards.get(0), List.of(upright), true, Optional.of(upright.print(boards.get(1))));
        }
        try {
            return withoutSizeLine(text, goal);
        } catch (InputException asOneBoard) {
            Cells cells = new Cells(rest);
            boolean firstRowFits = new Cells(firstRow.group(1)).count() * cells.rows() == cells.count();
            if (firstRowFits && (cells.count() != size.cells() || cells.rows() == 1)) {
                throw asOneBoard;
            }
            return afterSizeLine(size.checked(), cells, goal);
        }
    }

    private static WrittenBoard afterSizeLine(Size size, Cells cells, Optional<String> goal) {
        if (cells.count() != size.cells() && !(cells.isBlankLeftOff() && cells.count() == size.cells() - 1)) {
            throw new InputException("the size line says " + size + ", but " + cells.count() + " cells follow it: give "
                    + size.cells() + ", or correct the size");
        }
        int[] tiles = cells.tiles();
        // Some write the width first, and then the rows show it.
        if (cells.rows() == size.columns() && !size.isLine()) {
            return new WrittenBoard(tiles, List.of(size.transposed()), true, goal);
        }
        if (cells.rows() != size.rows() && cells.rows() != 1 && cells.rows() != tiles.length) {
            throw new InputException("the size line says " + size + ", but " + cells.rows()
                    + " rows follow it: correct the rows or the size");
        }
        return new WrittenBoard(tiles, List.of(size), true, goal);
    }

    private static WrittenBoard withoutSizeLine(String text, Optional<String> goal) {
        Cells cells = new Cells(text);
        int[] tiles = cells.tiles();
        Size asWritten = new Size(cells.rows(), tiles.length / cells.rows());
        if (cells.marksRows() || !asWritten.isLine()) {
            return new WrittenBoard(tiles, List.of(asWritten.checked()), true, goal);
        }
        List<Size> sizes = asWritten.rows() == 1
                ? Size.ofFlatList(tiles.length)
                : readingsOfColumn(asWritten, (int) text.lines().count());
        return new WrittenBoard(tiles, sizes, false, goal);
    }

    /** One cell a row may be a column, a flat list, or a grid with semicolons between its cells. */
    private static List<Size> readingsOfColumn(Size column, int lines) {
        int cells = column.cells();
        int rows = lines > 1 && lines < cells ? lines : (int) Math.sqrt(cells);
        Size grid = new Size(rows, rows == lines ? cells / rows : rows);
        List<Size> sizes = Stream.of(column, grid)
                .filter(size -> size.cells() == cells && size.fits())
                .toList();
        return sizes.isEmpty() ? Size.ofFlatList(cells) : sizes;
    }

    /** The size, if the text leaves no doubt of it. */
    Optional<Size> statedSize() {
        return isSized ? Optional.of(sizes.get(0)) : Optional.empty();
    }

    /** The size to take when nothing states one. */
    Size naturalSize() {
        if (sizes.isEmpty()) {
            throw new InputException(tiles.length + " cells make no board of at most 16 rows and 16 columns");
        }
        if (sizes.size() > 1) {
            throw new InputException(tiles.length + " cells could be a board of "
                    + sizes.stream().map(Size::toString).collect(Collectors.joining(" or "))
                    + ": add --size RxC, or split the rows with /");
        }
        return sizes.get(0);
    }
}
