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
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of CSV or TSV. A stray quote spoils its own line and no other. */
final class CsvRows {
    /** How far a quote is followed before it is taken for a stray one. Our own output has none. */
    private static final int LONGEST_ROW = 4_000_000;

    private final FileLines lines;
    private final CSVFormat format;
    private final List<FileLines.Line> taken = new ArrayList<>();
    private List<String> header = List.of();
    private boolean ours;
    private long takenLength;
    private Iterator<CSVRecord> parser;

    /** The header is the next line. */
    CsvRows(FileLines lines, char delimiter) {
        this.lines = lines;
        format = format(delimiter).get();
        parser = parse(format, new Feed());
    }

    /** The cells of one line, however its quotes stand. */
    static List<String> cellsOf(String line, char delimiter) {
        CSVFormat lenient =
                format(delimiter).setLenientEof(true).setTrailingData(true).get();
        Iterator<CSVRecord> parser = parse(lenient, new StringReader(line));
        return parser.hasNext() ? parser.next().toList() : List.of();
    }

    void readInto(TableReader table) {
        for (List<String> written = record(table); written != null; written = record(table)) {
            List<String> cells = cleaned(written);
            if (header.isEmpty()) {
                header = cells;
                ours = Columns.isOurOutput(header);
                table.header(taken.get(0).number(), header);
            } else if (!isFiller(cells)) {
                for (int column = 0; column < cells.size(); column++) {
                    String cell = written.get(column);
                    if (!cells.get(column).isEmpty()) {
                        cells.set(column, ours ? Cell.unguarded(cell) : Cell.withItsSpaces(cell));
                    }
                }
                table.row(taken.get(0).number(), taken.get(0).text(), cells);
            }
        }
    }

    /** Tables that were joined repeat their header, and one pasted from Markdown ends with a fence. */
    private boolean isFiller(List<String> cells) {
        return cells.isEmpty()
                || cells.equals(List.of("```"))
                || (cells.get(0).equalsIgnoreCase(header.get(0))
                        && cells.toString().equalsIgnoreCase(header.toString()));
    }

    /** The cells of the next row; none for a line with a stray quote, which is refused, and null after the last. */
    private @Nullable List<String> record(TableReader table) {
        taken.clear();
        takenLength = 0;
        try {
            return parser.hasNext() ? parser.next().toList() : null;
        } catch (UncheckedIOException misquoted) {
            if (header.isEmpty()) {
                throw new InputException(lines.name() + ":" + taken.get(0).number()
                        + ": a quote in the header is not closed where its cell ends: mend or remove it");
            }
            lines.putBack(taken.subList(1, taken.size()));
            parser = parse(format, new Feed());
            table.refuse(
                    taken.get(0), "a quote is not closed where its cell ends: close it, and double any quote inside");
            return List.of();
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
