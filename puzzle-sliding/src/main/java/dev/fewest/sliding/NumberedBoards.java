package dev.fewest.sliding;

import dev.fewest.api.InputException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a board that follows its number, as in Korf's list, from one with a cell too many. */
final class NumberedBoards {
    private static final Pattern NUMBERED = Pattern.compile("\\h*+([0-9]{1,9})([:.)]?)[\\h,]++(.++)");

    /** Fewer cells after a number could be a numbered row. */
    private static final int FEWEST_CELLS = 6;

    /**
     * A line that may be a number and a board.
     *
     * @param certain false if it takes a neighbour to show that the number is no slip
     */
    record Numbered(String id, String board, boolean certain) {
        boolean follows(@Nullable Numbered earlier) {
            return earlier != null && Integer.parseInt(earlier.id) < Integer.parseInt(id);
        }
    }

    private final Optional<SlidingRules> size;

    NumberedBoards(Optional<SlidingRules> size) {
        this.size = size;
    }

    @Nullable
    Numbered in(String line, Cells whole) {
        Matcher parts = NUMBERED.matcher(line);
        if (!parts.matches()) {
            return null;
        }
        boolean marked = !parts.group(2).isEmpty();
        int count = whole.count() - 1;
        int side = (int) Math.sqrt(count);
        boolean fits = size.isPresent() ? size.get().cells() == count : side * side == count;
        if (!marked && (!fits || count < FEWEST_CELLS || whole.rows() > 1)) {
            return null;
        }
        Cells rest = new Cells(Comments.removedFrom(parts.group(3)));
        try {
            int[] tiles = rest.tiles();
            int number = Integer.parseInt(parts.group(1));
            // Equal to the first tile it may be that tile doubled; equal to the last, that may be the board's length.
            boolean distinct = size.isPresent() && number != tiles[0] && number != tiles[tiles.length - 1];
            return tiles.length >= FEWEST_CELLS || rest.marksRows()
                    ? new Numbered(parts.group(1), parts.group(3), marked || distinct)
                    : null;
        } catch (InputException noBoard) {
            return null;
        }
    }
}
