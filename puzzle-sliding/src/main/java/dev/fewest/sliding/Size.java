package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The size of a board, which may be too large until it is {@linkplain #checked checked}. */
record Size(int rows, int columns) {
    static final int MAX_SIDE = 16;

    private static final Pattern SPELLING =
            Pattern.compile("\\h*+([0-9]{1,4})(?:(?:\\h*+[xX\u00d7,]\\h*+|\\h++)([0-9]{1,4}))?\\h*+");

    /** The size that {@code 3}, {@code 2x3} or {@code 2 3} spells. */
    static Optional<Size> spelledBy(String text) {
        Matcher size = SPELLING.matcher(text);
        if (!size.matches()) {
            return Optional.empty();
        }
        int rows = Integer.parseInt(size.group(1));
        int columns = size.group(2) == null ? rows : Integer.parseInt(size.group(2));
        return rows == 0 || columns == 0 ? Optional.empty() : Optional.of(new Size(rows, columns));
    }

    static Size ofOption(String text) {
        return spelledBy(text)
                .orElseThrow(() -> new InputException(
                        "--size cannot be " + Excerpt.quoted(text) + ": give rows and columns, such as 2x3"))
                .checked();
    }

    /** The square of this many cells if there is one, else every rectangle that is not too large. */
    static List<Size> ofFlatList(int cells) {
        List<Size> sizes = new ArrayList<>();
        for (int rows = 1; rows <= MAX_SIDE; rows++) {
            Size size = new Size(rows, cells / rows);
            if (size.cells() == cells && size.fits()) {
                if (rows * rows == cells) {
                    return List.of(size);
                }
                sizes.add(size);
            }
        }
        return sizes;
    }

    Size checked() {
        if (!fits()) {
            throw new InputException("a board of " + this + " is too large: the most is 16 rows and 16 columns");
        }
        return this;
    }

    boolean fits() {
        return rows <= MAX_SIDE && columns <= MAX_SIDE;
    }

    int cells() {
        return rows * columns;
    }

    boolean isLine() {
        return rows == 1 || columns == 1;
    }

    Size transposed() {
        return new Size(/* rows= */ columns, /* columns= */ rows);
    }

    /** The fewest steps between two cells. */
    int steps(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    String print(int[] board) {
        StringBuilder text = new StringBuilder().append(board[0]);
        for (int cell = 1; cell < board.length; cell++) {
            text.append(cell % columns == 0 ? '/' : ' ').append(board[cell]);
        }
        return text.toString();
    }

    // Written out, because a record's own versions bootstrap method handles, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size that && rows == that.rows && columns == that.columns;
    }

    @Override
    public int hashCode() {
        return rows * MAX_SIDE + columns;
    }

    /** As {@code --size} spells it. */
    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
