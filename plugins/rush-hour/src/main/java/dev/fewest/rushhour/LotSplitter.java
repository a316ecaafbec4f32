package dev.fewest.rushhour;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the boards in a file. A line that is too short to be a board is a row of one, which runs to a blank line. */
final class LotSplitter {
    /** A 4x4 board. A shorter line is a row even if it is too long for one, so that no slip cuts a board in two. */
    private static final int FEWEST_CELLS = 16;

    private static final int SMALL_SQUARE = 9;
    private static final int MOST_ROWS_KEPT = 4 * RushHourRules.MAX_SIDE;
    private static final Pattern CAR = Pattern.compile(
            "(?=.*[0-9])(?:\\w++[\\h,;]++){0,3}(?:[hv]|horizontal|vertical)(?:[\\h,;]++[0-9]){1,3}",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SIZE = Pattern.compile("[3-9](?:\\h*+[x\\h]\\h*+[3-9])?");

    private final InstanceFile file;
    private final List<String> rows = new ArrayList<>();
    private long firstRow;

    LotSplitter(InstanceFile file) {
        this.file = file;
    }

    void split() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            if (line.isBlank()) {
                handOverRows();
            } else if (!line.strip().startsWith("#")) {
                take(line.strip());
            }
        }
        handOverRows();
    }

    private void take(String line) {
        String row = line.endsWith("/") ? line.substring(0, line.length() - 1) : line;
        int cells = Board.withoutSpaces(row).length();
        if (row.indexOf('/') >= 0
                || cells >= FEWEST_CELLS
                || (cells == SMALL_SQUARE && rows.isEmpty() && isBoard(row))) {
            handOverRows();
            file.found(file.lineNumber(), line);
            return;
        }
        boolean afterSize = rows.size() == 1
                && SIZE.matcher(rows.get(0)).matches()
                && cells != Board.withoutSpaces(rows.get(0)).length();
        if (afterSize
                || (CAR.matcher(row).matches()
                        && (rows.isEmpty()
                                || cells != Board.withoutSpaces(rows.get(0)).length()))) {
            throw new InputException((afterSize ? "a board below its size" : "a list of cars")
                    + " is not read: draw only the board, a letter for each cell, as in ..B./AAB./..CC/x...");
        }
        firstRow = rows.isEmpty() ? file.lineNumber() : firstRow;
        if (rows.size() < MOST_ROWS_KEPT) {
            rows.add(row);
        }
    }

    private static boolean isBoard(String line) {
        try {
            return !new Board(line).lot().pieces().isEmpty();
        } catch (InputException notOne) {
            return false;
        }
    }

    private void handOverRows() {
        if (!rows.isEmpty()) {
            String board = String.join("/", rows);
            rows.clear();
            file.found(firstRow, board);
        }
    }
}
