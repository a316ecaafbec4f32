package dev.fewest.app.output;

import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Aligned columns for people to read. A heading that begins with {@code >} puts its column flush right. */
public final class TextTable {
    private static final String GAP = "  ";
    private static final int WIDEST_COLUMN = 48;

    private final List<Text[]> held = new ArrayList<>();
    private final boolean[] flushRight;
    private final int[] widths;

    /** A table with these headings; spaces around a heading set the least width of its column. */
    public TextTable(String... headings) {
        flushRight = new boolean[headings.length];
        widths = new int[headings.length];
        Object[] cells = new Object[headings.length];
        for (int column = 0; column < headings.length; column++) {
            flushRight[column] = headings[column].startsWith(">");
            String heading = headings[column].substring(flushRight[column] ? 1 : 0);
            widths[column] = heading.length();
            cells[column] = Text.of(Tone.STRONG, heading.strip());
        }
        add(cells);
    }

    /** Adds a row. Numbers, times and statuses are spelt for people, and an empty optional is an empty cell. */
    public TextTable add(Object... cells) {
        Text[] row = new Text[cells.length];
        for (int column = 0; column < cells.length; column++) {
            row[column] = spell(cells[column]);
            widths[column] = Math.max(widths[column], Math.min(WIDEST_COLUMN, row[column].width()));
        }
        held.add(row);
        return this;
    }

    /** Prints the rows that were added since the last call. Call it after each row to stream; columns only widen. */
    public void print(Output output) {
        for (Text[] row : held) {
            Text line = Text.of("");
            for (int column = 0; column < row.length; column++) {
                String padding = " ".repeat(Math.max(0, widths[column] - row[column].width()));
                line.add(flushRight[column] ? padding : "").add(row[column]);
                line.add(flushRight[column] ? GAP : padding + GAP);
            }
            output.line(line);
        }
        held.clear();
    }

    private static Text spell(Object cell) {
        if (cell instanceof Optional<?> optional) {
            return optional.isPresent() ? spell(optional.get()) : Text.of("");
        } else if (cell instanceof Status status) {
            return Text.of(status);
        } else if (cell instanceof Duration time) {
            return Text.of(Spelling.seconds(time));
        } else if (cell instanceof Number number) {
            return Text.of(number instanceof BigDecimal cost ? cost.toPlainString() : Spelling.grouped(number));
        }
        return cell instanceof Text text ? text : Text.of(cell.toString());
    }
}
