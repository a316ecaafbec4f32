package dev.fewest.sliding;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards in a file: one a line, or several lines each, ended by a blank line or by the count that a size line
 * gives. A board is handed over as soon as no later line could belong to it.
 */
final class BoardSplitter {
    /** More than any spelling of a 16x16 board takes. */
    private static final int MOST_LINES = 600;

    /** A line of this many cells that looks whole is far more often a board than a row. */
    private static final int MANY_CELLS = 6;

    private static final Pattern NUMBERED = Pattern.compile("\\h*+([0-9]{1,9})([:.)]?)[\\h,]++(.++)");

    /** A file that labels its start and its goal would have both solved, for another goal. */
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:start|initial|goal|target|final)(?:[\\h_]*+(?:state|board))?\\h*+(?:[:=].*)?");

    private record Row(Line line, String content, Cells cells) {
        static Row of(Line line) {
            if (LABEL.matcher(line.text()).matches()) {
                throw new InputException("boards labelled as the start or the goal are not read: keep only the start,"
                        + " such as 4 1 2/5 0 3, and give the goal with --goal");
            }
            String content = Comments.removedFrom(line.written());
            // The parser refuses a line that is too long; here it stands for a board of its own.
            return new Row(line, content, new Cells(WrittenBoard.isTooLong(content) ? "1/0" : content));
        }

        boolean showsItsRows() {
            return line.openBrackets() == 0
                    && (cells.marksRows() || (cells.rows() > 1 && cells.count() > cells.rows()));
        }
    }

    private final InstanceLines lines;
    private final Optional<Size> askedSize;

    /** The latest comment that set the goal; it holds for every board below it. */
    private @Nullable Line goal;

    private boolean goalUsed;
    private boolean oneBoardALine;
    private boolean sawFlatBoard;
    private long previousId = Long.MAX_VALUE;

    BoardSplitter(InstanceFile file, Optional<Size> askedSize) {
        lines = new InstanceLines(file, Comments.IDLE_LINE);
        this.askedSize = askedSize;
    }

    void split() {
        for (Line first = lines.next(); first != null; first = lines.next()) {
            oneBoardALine = false;
            sawFlatBoard = false;
            for (Line line = first; line != null; line = lines.nextInBlock()) {
                Row row = Row.of(line);
                if (!takeGoal(row) && !takeNumbered(row)) {
                    takeRows(rowsFrom(row));
                }
            }
        }
        if (goal != null && !goalUsed) {
            lines.refuse(goal, "no board follows this goal: put it above its board");
        }
    }

    private boolean takeGoal(Row row) {
        if (row.content().isBlank()) {
            goal = row.line();
            goalUsed = false;
        }
        return row.content().isBlank();
    }

    /** Tells a board that follows its number, as in Korf's list, from one with a cell too many. */
    private boolean takeNumbered(Row row) {
        Line board = withoutNumber(row);
        long before = previousId;
        previousId = board == null ? Long.MAX_VALUE : Long.parseLong(board.id());
        if (board == null) {
            return false;
        }
        int[] tiles = new Cells(board.text()).tiles();
        // Equal to the first tile it may be that tile doubled; equal to the last, that may be the board's length.
        boolean certain = before < previousId
                || row.line().text().matches("[0-9]++[:.)].*")
                || (askedSize.isPresent() && previousId != tiles[0] && previousId != tiles[tiles.length - 1]);
        Line next = certain ? null : lines.nextInBlock();
        if (next != null) {
            lines.putBack(next);
            Line nextBoard = withoutNumber(Row.of(next));
            certain = nextBoard != null && previousId < Long.parseLong(nextBoard.id());
        }
        if (certain) {
            handOver(board);
        }
        return certain;
    }

    /** The board with its id, if the row could be those. With fewer cells it could be a numbered row. */
    private @Nullable Line withoutNumber(Row row) {
        Matcher parts = NUMBERED.matcher(row.line().written());
        int count = row.cells().count() - 1;
        int side = (int) Math.sqrt(count);
        boolean fits = count == askedSize.map(Size::cells).orElse(side * side)
                && row.cells().rows() == 1;
        if (!parts.matches()
                || WrittenBoard.isTooLong(row.content())
                || (parts.group(2).isEmpty() && !fits)) {
            return null;
        }
        String board = Comments.removedFrom(parts.group(3));
        try {
            Cells cells = new Cells(board);
            return cells.tiles().length >= MANY_CELLS || cells.marksRows()
                    ? new Line(row.line().number(), parts.group(1), board, parts.group(3))
                    : null;
        } catch (InputException noBoard) {
            return null;
        }
    }

    private List<Row> rowsFrom(Row first) {
        List<Row> rows = new ArrayList<>(List.of(first));
        Optional<Size> size = Size.spelledBy(first.content()).filter(Size::fits);
        if (size.isEmpty() && (first.showsItsRows() || (sawFlatBoard && isFlatBoard(first)))) {
            oneBoardALine = true;
            return rows;
        }
        while (rows.size() <= MOST_LINES && !(size.isPresent() && fillsSize(rows, size.get()))) {
            Line line = size.isPresent() && rows.size() == 1 ? lines.next() : lines.nextInBlock();
            if (line == null) {
                break;
            }
            Row next = Row.of(line);
            boolean ends = next.content().isBlank()
                    ? isBoard(rows)
                    : size.map(it -> followsSized(rows, next, it)).orElseGet(() -> follows(rows, next));
            if (ends) {
                lines.putBack(line);
                break;
            }
            if (!takeGoal(next)) {
                rows.add(next);
            }
        }
        return rows;
    }

    /** Whether the row begins another board. 0 1 2 3 may be a 2x2 board or the top of a 4x4, but not twice. */
    private boolean follows(List<Row> rows, Row next) {
        // A line that opens its own nest of brackets starts afresh, even after one that was cut short.
        boolean inBrackets = openBrackets(rows) > 0 && !next.content().contains("[[") && !oneBoardALine;
        sawFlatBoard |= isFlatBoard(rows.get(rows.size() - 1));
        boolean alone = !inBrackets && (next.showsItsRows() || (sawFlatBoard && isFlatBoard(next)));
        oneBoardALine |= alone;
        return alone || withoutNumber(next) != null;
    }

    /** Whether the row is the next size or board, so that the board below a size was cut short. */
    private boolean followsSized(List<Row> rows, Row next, Size size) {
        int count = next.cells().count();
        if (TilePositions.beginAt((rows.size() > 1 ? rows.get(1) : next).content())) {
            return false;
        }
        if (count == 1) {
            return rows.size() > 1
                    && isCertainlySized(rows)
                    && Size.spelledBy(next.content()).isPresent();
        }
        boolean fits = count == size.rows() || count == size.columns() || (count == size.cells() && rows.size() == 1);
        return !fits && (next.showsItsRows() || isFlatBoard(next));
    }

    /** Whether the rows are a size and its board, as opposed to the top of that board or of a taller one. */
    private static boolean fillsSize(List<Row> rows, Size size) {
        List<Row> below = rows.subList(1, rows.size());
        if (!below.isEmpty() && TilePositions.beginAt(below.get(0).content())) {
            return below.stream()
                            .mapToInt(row -> TilePositions.countIn(row.content()))
                            .sum()
                    >= 2 * size.cells();
        }
        int cells = below.stream().mapToInt(row -> row.cells().count()).sum();
        return cells >= size.cells()
                && openBrackets(rows) <= 0
                && (isCertainlySized(rows) || (cells == size.cells() && isBoard(rows) && isBoard(below)));
    }

    private static boolean isCertainlySized(List<Row> rows) {
        return rows.get(0).cells().count() != rows.get(1).cells().count();
    }

    private boolean isFlatBoard(Row row) {
        return row.cells().count() >= (askedSize.isPresent() ? 2 : 4)
                && row.cells().looksWhole();
    }

    private static int openBrackets(List<Row> rows) {
        return rows.stream().mapToInt(row -> row.line().openBrackets()).sum();
    }

    /** Hands over the rows: as one board if they are one or were meant as one, else one by one. */
    private void takeRows(List<Row> rows) {
        boolean sized = rows.size() > 1
                && isCertainlySized(rows)
                && Size.spelledBy(rows.get(0).content()).isPresent();
        boolean meantAsLines = oneBoardALine
                || rows.stream()
                        .anyMatch(row -> isFlatBoard(row) && (row.cells().count() >= MANY_CELLS || rows.size() == 2));
        if (rows.size() > 1 && meantAsLines && !sized && !isBoard(rows)) {
            rows.forEach(row -> handOver(row.line()));
        } else {
            handOver(joined(rows));
        }
    }

    private void handOver(Line board) {
        String text = (goal == null ? "" : goal.written() + "\n") + board.written();
        lines.found(new Line(board.number(), board.id(), text, text));
        goalUsed = true;
    }

    private static boolean isBoard(List<Row> rows) {
        try {
            WrittenBoard.read(joined(rows).written());
            return true;
        } catch (InputException notOne) {
            return false;
        }
    }

    private static Line joined(List<Row> rows) {
        return Line.join(rows.stream().map(Row::line).toList());
    }
}
