package dev.fewest.rushhour;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the boards in a file. A line that is too short to be a board is a row of one, which runs to a blank line. */
final class LotSplitter {
    /** A 4x4 board. A shorter line is a row even if it is too long for one, so that no slip cuts a board in two. */
    private static final int FEWEST_CELLS = 16;

    private static final int SMALL_SQUARE = 9;
    private static final Pattern CAR = Pattern.compile(
            "(?i)(?=.*[0-9])(?:\\w++[\\h,;]++){0,3}(?:[hv]|horizontal|vertical)(?:[\\h,;]++[0-9]){1,3}");
    private static final Pattern SIZE = Pattern.compile("[3-9](?:\\h*+[x\\h]\\h*+[3-9])?");

    private LotSplitter() {}

    static void split(InstanceLines lines) {
        for (Line first = lines.next(); first != null; first = lines.next()) {
            List<Line> rows = new ArrayList<>();
            Line line = first;
            for (; line != null && !isWhole(line, rows.isEmpty()); line = lines.nextInBlock()) {
                refuseOtherFormats(line, rows);
                rows.add(line);
            }
            if (!rows.isEmpty()) {
                lines.found(Line.join(rows));
            }
            if (line != null) {
                lines.found(line);
            }
        }
    }

    private static boolean isWhole(Line line, boolean first) {
        int slash = line.text().indexOf('/');
        if (first && cells(line) == SMALL_SQUARE) {
            try {
                return !new Board(line.text()).lot().pieces().isEmpty();
            } catch (InputException noBoard) {
                // It may be a row with a slip.
            }
        }
        return (slash >= 0 && slash < line.text().length() - 1) || cells(line) >= FEWEST_CELLS;
    }

    private static void refuseOtherFormats(Line line, List<Line> above) {
        if (!above.isEmpty() && cells(line) == cells(above.get(0))) {
            return;
        }
        boolean afterSize =
                above.size() == 1 && SIZE.matcher(above.get(0).text()).matches();
        if (afterSize || CAR.matcher(line.text()).matches()) {
            throw new InputException((afterSize ? "a board below its size" : "a list of cars")
                    + " is not read: draw only the board, a letter for each cell, as in ..B./AAB./..CC/x...");
        }
    }

    private static int cells(Line line) {
        return Board.withoutSpaces(line.text()).replace("/", "").length();
    }
}
