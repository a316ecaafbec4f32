package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and checks the sizes of boards. */
final class Sizes {
    private static final Pattern SIZE =
            Pattern.compile("\\h*+([0-9]{1,4})(?:(?:\\h*+[xX\u00d7,]\\h*+|\\h++)([0-9]{1,4}))?\\h*+");

    private Sizes() {}

    /** The size that {@code 3}, {@code 2x3} or {@code 2 3} spells, which may be out of range. */
    static Optional<SlidingRules> spelledBy(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            return Optional.empty();
        }
        int rows = Integer.parseInt(size.group(1));
        int columns = size.group(2) == null ? rows : Integer.parseInt(size.group(2));
        return rows == 0 || columns == 0 ? Optional.empty() : Optional.of(new SlidingRules(rows, columns));
    }

    static SlidingRules ofOption(String text) {
        return checked(spelledBy(text)
                .orElseThrow(() -> new InputException(
                        "--size cannot be " + Excerpt.quoted(text) + ": give rows and columns, such as 2x3")));
    }

    static SlidingRules checked(SlidingRules size) {
        if (!fits(size)) {
            throw new InputException("a board of " + size + " is too large: the most is 16 rows and 16 columns");
        }
        return size;
    }

    static boolean fits(SlidingRules size) {
        return size.rows() <= SlidingRules.MAX_SIDE && size.columns() <= SlidingRules.MAX_SIDE;
    }

    /** The square of this many cells if there is one, else every rectangle that is not too large. */
    static List<SlidingRules> ofFlatList(int cells) {
        List<SlidingRules> sizes = new ArrayList<>();
        for (int rows = 1; rows <= SlidingRules.MAX_SIDE; rows++) {
            SlidingRules size = new SlidingRules(rows, cells / rows);
            if (size.cells() == cells && fits(size)) {
                if (rows * rows == cells) {
                    return List.of(size);
                }
                sizes.add(size);
            }
        }
        return sizes;
    }
}
