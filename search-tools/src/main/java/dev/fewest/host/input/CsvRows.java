package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of CSV or TSV. A stray quote spoils its own line and no other. */
final class CsvRows implements Rows {
    /** How far a quote is followed before it is taken for a stray one. Our own output has none. */
    private static final int LONGEST_ROW = 4_000_000;

    private final FileLines lines;
    private final CSVFormat format;
    private final List<FileLines.Line> taken = new ArrayList<>();
    private final Row header;
    private final boolean ours;
    private long takenLength;
    private Iterator<CSVRecord> parser;

    /** Reads the header, which is the next line. */
    CsvRows(FileLines lines, char delimiter) {
        this.lines = lines;
        format = format(delimiter).get();
        parser = parse(format, new Feed());
        Row first = Objects.requireNonNull(record());
        if (first.fault() != null) {
            throw new InputException(lines.name() + ":" + first.line()
                    + ": a quote in the header is not closed where its cell ends: mend or remove it");
        }
        header = new Row(first.line(), "", cleaned(first.cells()), null);
        ours = Columns.isOurOutput(header.cells());
    }

    /** The cells of one line, however its quotes stand. */
    static List<String> cellsOf(String line, char delimiter) {
        CSVFormat lenient =
                format(delimiter).setLenientEof(true).setTrailingData(true).get();
        Iterator<CSVRecord> parser = parse(lenient, new StringReader(line));
        return parser.hasNext() ? parser.next().toList() : List.of();
    }

    @Override
    public Row header() {
        return header;
    }

    @Override
    public @Nullable Row next() {
        for (Row row = record(); row != null; row = record()) {
            List<String> cells = cleaned(row.cells());
            // Tables that were joined repeat their header, and one pasted from Markdown ends with a fence.
            if (cells.isEmpty() || isHeader(cells) || cells.equals(List.of("```"))) {
                continue;
            }
            for (int column = 0; column < cells.size(); column++) {
                String cell = row.cells().get(column);
                if (!cells.get(column).isEmpty()) {
                    cells.set(column, ours ? Cell.unguarded(cell) : Cell.withItsSpaces(cell));
                }
            }
            return new Row(row.line(), row.written(), cells, row.fault());
        }
        return null;
    }

    private boolean isHeader(List<String> cells) {
        return cells.get(0).equalsIgnoreCase(header.cells().get(0))
                && cells.toString().equalsIgnoreCase(header.cells().toString());
    }

    private @Nullable Row record() {
        taken.clear();
        takenLength = 0;
        try {
            return parser.hasNext()
                    ? new Row(
                            taken.get(0).number(),
                            taken.get(0).text(),
                            parser.next().toList(),
                            null)
                    : null;
        } catch (UncheckedIOException misquoted) {
            lines.putBack(taken.subList(1, taken.size()));
            parser = parse(format, new Feed());
            return new Row(
                    taken.get(0).number(),
                    taken.get(0).text(),
                    List.of(taken.get(0).text()),
                    "a quote is not closed where its cell ends: close it, and double any quote inside");
        }
    }

    /** The cells, cleaned, up to the last that holds anything. */
    private static List<String> cleaned(List<String> cells) {
        List<String> cleaned = new ArrayList<>(cells);
        cleaned.replaceAll(Cell::clean);
        while (!cleaned.isEmpty() && cleaned.get(cleaned.size() - 1).isEmpty()) {
            cleaned.remove(cleaned.size() - 1);
        }
        return cleaned;
    }

    private static CSVFormat.Builder format(char delimiter) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true);
    }

    private static Iterator<CSVRecord> parse(CSVFormat format, Reader reader) {
        try {
            return format.parse(reader).iterator();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the parser a line only when it has used the last, so that the lines taken are those of one row. */
    private final class Feed extends Reader {
        private String line = "";
        private int position;

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (position == line.length()) {
                if (takenLength > (ours ? TextFiles.MOST_CHARACTERS : LONGEST_ROW)) {
                    throw new IOException("the quoted cell does not end");
                }
                FileLines.Line next = lines.next();
                if (next == null) {
                    return -1;
                }
                taken.add(next);
                line = next.text() + "\n";
                takenLength += line.length();
                position = 0;
            }
            int count = Math.min(length, line.length() - position);
            line.getChars(position, position + count, buffer, offset);
            position += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
