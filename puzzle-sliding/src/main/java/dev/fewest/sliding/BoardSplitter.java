package dev.fewest.sliding;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** A file that labels its start and its goal would have both solved, for another goal. */
    private static final Pattern LABEL = Pattern.compile(
            "\\h*+(?:start|initial|goal|target|final)(?:[\\h_]*+(?:state|board))?\\h*+(?:[:=].*)?",
            Pattern.CASE_INSENSITIVE);

    private record Line(long number, String text, Cells cells) {}

    private final InstanceFile file;
    private final int fewestFlatCells;
    private final List<Line> pending = new ArrayList<>();

    /** The latest comment that set the goal; it holds for every board below it. */
    private String goalComment = "";

    private final NumberedBoards numbering;

    /** The line before, if it could be a number and a board. */
    private NumberedBoards.@Nullable Numbered previous;

    /** That line, while only the next can settle it. */
    private @Nullable Line unsettled;

    private long unusedGoalLine;
    private boolean sawFlatBoard;
    private boolean oneBoardALine;

    BoardSplitter(InstanceFile file, Optional<SlidingRules> size) {
        this.file = file;
        fewestFlatCells = size.isPresent() ? 2 : 4;
        numbering = new NumberedBoards(size);
    }

    void run() {
        for (String text = file.nextLine(); text != null; text = file.nextLine()) {
            String content = Comments.removedFrom(text);
            if (WrittenBoard.isTooLong(content)) {
                settle(false);
                flush();
                emit(List.of(new Line(file.lineNumber(), text, new Cells(""))));
            } else if (!content.isBlank()) {
                takeAny(new Line(file.lineNumber(), text, new Cells(content)));
            } else if (Comments.goalIn(text).isPresent()) {
                settle(false);
                takeGoal(text);
            } else if (text.isBlank()
                    && !(pending.size() == 1 && announcedSize().isPresent())) {
                settle(false);
                flush();
                sawFlatBoard = false;
                oneBoardALine = false;
            }
        }
        settle(false);
        flush();
        if (unusedGoalLine > 0) {
            file.refuse(unusedGoalLine, goalComment.strip(), "no board follows this goal: put it above its board");
        }
    }

    private void takeGoal(String comment) {
        if (isBoard(pending)) {
            flush();
        }
        goalComment = comment + "\n";
        unusedGoalLine = file.lineNumber();
    }

    private void takeAny(Line line) {
        if (LABEL.matcher(line.text()).matches()) {
            throw new InputException(
                    "boards labelled as the start or the goal are not read: keep only the start, such as"
                            + " 4 1 2/5 0 3, and give the goal with --goal");
        }
        NumberedBoards.Numbered numbered = numbering.in(line.text(), line.cells());
        boolean inOrder = numbered != null && numbered.follows(previous);
        settle(inOrder);
        previous = numbered;
        if (numbered == null || announcedSize().isPresent()) {
            take(line);
        } else {
            unsettled = line;
            if (inOrder || numbered.certain()) {
                settle(true);
            }
        }
    }

    private void settle(boolean isNumbered) {
        Line line = unsettled;
        unsettled = null;
        if (line != null && isNumbered && previous != null) {
            flush();
            file.found(line.number(), previous.id(), goalComment + previous.board());
            unusedGoalLine = 0;
        } else if (line != null) {
            take(line);
        }
    }

    private void take(Line line) {
        if (announcedSize().isPresent() && takeAfterSize(line, announcedSize().get())) {
            return;
        }
        boolean flatBoard = isFlatBoard(line);
        if (!isInsideBrackets(line) && (showsItsRows(line) || (flatBoard && sawFlatBoard))) {
            oneBoardALine = true;
            flush();
            emit(List.of(line));
        } else {
            // A first flat line waits for the next: 0 1 2 3 may be a 2x2 board or the top of a 4x4.
            sawFlatBoard |= flatBoard;
            pending.add(line);
            if (pending.size() > MOST_LINES) {
                oneBoardALine = true;
                flush();
            }
        }
    }

    /** Takes the line if it belongs with the first pending one, which is a size or a row that looks like one. */
    private boolean takeAfterSize(Line line, SlidingRules size) {
        Line second = pending.size() > 1 ? pending.get(1) : line;
        boolean positions = TilePositions.beginAt(second.text());
        boolean certain =
                positions || second.cells().count() != pending.get(0).cells().count();
        if (pending.size() > MOST_LINES || (!positions && startsAnother(line, size, certain))) {
            flush();
            return false;
        }
        pending.add(line);
        int following = pending.stream()
                .skip(1)
                .mapToInt(each -> positions
                        ? TilePositions.countIn(Comments.removedFrom(each.text()))
                        : each.cells().count())
                .sum();
        int expected = positions ? 2 * size.cells() : size.cells();
        if (following >= expected && openBrackets() <= 0 && (certain || (following == expected && endsAtSize()))) {
            emit(pending);
            pending.clear();
        }
        return true;
    }

    /** Whether the line is the next size or board, so that the pending one was cut short. */
    private boolean startsAnother(Line line, SlidingRules size, boolean sizeIsCertain) {
        int count = line.cells().count();
        if (count == 1) {
            return sizeIsCertain && pending.size() > 1 && sizeOn(line).isPresent();
        }
        boolean fits =
                count == size.rows() || count == size.columns() || (count == size.cells() && pending.size() == 1);
        return !fits && (showsItsRows(line) || isFlatBoard(line));
    }

    /** Whether the pending lines are a size and its board, as opposed to the top of a taller board. */
    private boolean endsAtSize() {
        return isBoard(pending) && isBoard(pending.subList(1, pending.size()));
    }

    private Optional<SlidingRules> announcedSize() {
        return pending.isEmpty() ? Optional.empty() : sizeOn(pending.get(0)).filter(Sizes::fits);
    }

    private static Optional<SlidingRules> sizeOn(Line line) {
        return Sizes.spelledBy(Comments.removedFrom(line.text()));
    }

    private boolean isFlatBoard(Line line) {
        return line.cells().count() >= fewestFlatCells && line.cells().looksWhole();
    }

    private static boolean showsItsRows(Line line) {
        Cells cells = line.cells();
        return cells.openBrackets() == 0 && (cells.marksRows() || (cells.rows() > 1 && cells.count() > cells.rows()));
    }

    /** A line that opens its own nest of brackets starts afresh, even after a line that was cut short. */
    private boolean isInsideBrackets(Line line) {
        return openBrackets() > 0 && !line.text().contains("[[") && !oneBoardALine;
    }

    private int openBrackets() {
        return pending.stream().mapToInt(line -> line.cells().openBrackets()).sum();
    }

    /** Hands over the pending lines: as one board if they are one or were meant as one, else one by one. */
    private void flush() {
        boolean meantAsLines = oneBoardALine
                || pending.stream()
                        .anyMatch(line -> showsItsRows(line)
                                || (isFlatBoard(line) && (line.cells().count() >= MANY_CELLS || pending.size() == 2)));
        if (pending.size() > 1 && meantAsLines && !isBoard(pending)) {
            pending.forEach(line -> emit(List.of(line)));
        } else if (!pending.isEmpty()) {
            emit(pending);
        }
        pending.clear();
    }

    private void emit(List<Line> lines) {
        file.found(lines.get(0).number(), goalComment + textOf(lines));
        unusedGoalLine = 0;
    }

    private static boolean isBoard(List<Line> lines) {
        try {
            WrittenBoard.read(textOf(lines));
            return true;
        } catch (InputException notOne) {
            return false;
        }
    }

    private static String textOf(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
