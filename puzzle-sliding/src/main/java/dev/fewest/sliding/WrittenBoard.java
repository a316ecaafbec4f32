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
import org.jspecify.annotations.Nullable;

/** What a text alone says: its tiles, the sizes that they could have, and perhaps a goal. */
final class WrittenBoard {
    private static final int MAX_LENGTH = 100_000;
    private static final Pattern FIRST_ROW = Pattern.compile("([^\\n/;]*+)[\\n/;](.*+)", Pattern.DOTALL);

    private final int[] tiles;
    private final List<SlidingRules> sizes;
    private final boolean sized;
    private final @Nullable String goal;

    private WrittenBoard(int[] tiles, List<SlidingRules> sizes, boolean sized, @Nullable String goal) {
        this.tiles = tiles;
        this.sizes = sizes;
        this.sized = sized;
        this.goal = goal;
    }

    static boolean isTooLong(String text) {
        return text.length() > MAX_LENGTH;
    }

    static WrittenBoard read(String text) {
        if (isTooLong(text)) {
            throw new InputException("the board has " + text.length() + " characters: the most is " + MAX_LENGTH);
        }
        StringJoiner lines = new StringJoiner("\n");
        String goal = null;
        for (String line : text.lines().toList()) {
            goal = Comments.goalIn(line).map(WrittenBoard::goalNamed).orElse(goal);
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
    private static WrittenBoard read(String text, @Nullable String goal) {
        Matcher firstRow = FIRST_ROW.matcher(text);
        SlidingRules size =
                firstRow.matches() ? Sizes.spelledBy(firstRow.group(1)).orElse(null) : null;
        if (size == null) {
            return withoutSizeLine(text, goal);
        }
        String rest = firstRow.group(2);
        if (TilePositions.beginAt(rest)) {
            TilePositions positions = new TilePositions(size, rest);
            return new WrittenBoard(positions.start(), List.of(positions.size()), true, positions.goal());
        }
        try {
            return withoutSizeLine(text, goal);
        } catch (InputException asOneBoard) {
            Cells cells = new Cells(rest);
            boolean firstRowFits = new Cells(firstRow.group(1)).count() * cells.rows() == cells.count();
            if (firstRowFits && (cells.count() != size.cells() || cells.rows() == 1)) {
                throw asOneBoard;
            }
            return afterSizeLine(Sizes.checked(size), cells, goal);
        }
    }

    private static WrittenBoard afterSizeLine(SlidingRules size, Cells cells, @Nullable String goal) {
        if (cells.count() != size.cells() && !(cells.isBlankLeftOff() && cells.count() == size.cells() - 1)) {
            throw new InputException("the size line says " + size + ", but " + cells.count() + " cells follow it: give "
                    + size.cells() + ", or correct the size");
        }
        int[] tiles = cells.tiles();
        // Some write the width first, and then the rows show it.
        if (cells.rows() == size.columns() && size.rows() > 1 && size.columns() > 1) {
            return new WrittenBoard(tiles, List.of(size.transposed()), true, goal);
        }
        if (cells.rows() != size.rows() && cells.rows() != 1 && cells.rows() != tiles.length) {
            throw new InputException("the size line says " + size + ", but " + cells.rows()
                    + " rows follow it: correct the rows or the size");
        }
        return new WrittenBoard(tiles, List.of(size), true, goal);
    }

    private static WrittenBoard withoutSizeLine(String text, @Nullable String goal) {
        Cells cells = new Cells(text);
        int[] tiles = cells.tiles();
        SlidingRules asWritten = new SlidingRules(cells.rows(), tiles.length / cells.rows());
        if (cells.marksRows() || (asWritten.rows() > 1 && asWritten.columns() > 1)) {
            return new WrittenBoard(tiles, List.of(Sizes.checked(asWritten)), true, goal);
        }
        List<SlidingRules> sizes = asWritten.rows() == 1
                ? Sizes.ofFlatList(tiles.length)
                : readingsOfColumn(asWritten, (int) text.lines().count());
        return new WrittenBoard(tiles, sizes, false, goal);
    }

    /** One cell a row may be a column, a flat list, or a grid with semicolons between its cells. */
    private static List<SlidingRules> readingsOfColumn(SlidingRules column, int lines) {
        int cells = column.cells();
        int rows = lines > 1 && lines < cells ? lines : (int) Math.sqrt(cells);
        SlidingRules grid = new SlidingRules(rows, rows == lines ? cells / rows : rows);
        List<SlidingRules> sizes = Stream.of(column, grid)
                .filter(size -> size.cells() == cells && Sizes.fits(size))
                .toList();
        return sizes.isEmpty() ? Sizes.ofFlatList(cells) : sizes;
    }

    int[] tiles() {
        return tiles;
    }

    /** The goal that the text sets, as {@code --goal} would. */
    Optional<String> goal() {
        return Optional.ofNullable(goal);
    }

    /** The size, if the text leaves no doubt of it. */
    Optional<SlidingRules> statedSize() {
        return sized ? Optional.of(sizes.get(0)) : Optional.empty();
    }

    /** The size to take when nothing states one. */
    SlidingRules naturalSize() {
        if (sizes.isEmpty()) {
            throw new InputException(tiles.length + " cells make no board of at most 16 rows and 16 columns");
        }
        if (sizes.size() > 1) {
            throw new InputException(tiles.length + " cells could be a board of "
                    + sizes.stream().map(SlidingRules::toString).collect(Collectors.joining(" or "))
                    + ": add --size RxC, or split the rows with /");
        }
        return sizes.get(0);
    }
}
