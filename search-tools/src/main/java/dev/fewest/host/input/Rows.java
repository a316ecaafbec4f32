package dev.fewest.host.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table, in any format. */
interface Rows {
    /** A row, with the number and text of its first line. If it has a {@code fault}, its only cell is that text. */
    record Row(
            long line,
            String written,
            List<String> cells,
            @Nullable String fault) {}

    /** The headings so far; they can only grow. */
    Row header();

    /** The next row that holds anything, or null after the last. */
    @Nullable
    Row next();
}
