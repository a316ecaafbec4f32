package dev.fewest.host.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table, in any format. */
interface Rows {
    /** A row and its first line. If it has a {@code fault}, its only cell is that line. */
    record Row(long line, List<String> cells, @Nullable String fault) {}

    /** The headings so far; they can only grow. */
    Row header();

    /** The next row that holds anything, or null after the last. */
    @Nullable
    Row next();
}
