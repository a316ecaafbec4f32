package dev.fewest.app.input;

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

/** The rows of a table as cells. A stray quote spoils its own line and no other. */
final class Records {
    /** A row and its first line. If its quotes are wrong, its only cell is that line. */
    record Cells(long line, List<String> cells, boolean wellQuoted) {}

    private final Lines lines;
    private final CSVFormat format;
    private final List<Lines.Line> taken = new ArrayList<>();
    private long takenLength;
    private Iterator<CSVRecord> parser;

    Records(Lines lines, char delimiter) {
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

    /** The next row, or null after the last. */
    @Nullable
    Cells next() {
        taken.clear();
        takenLength = 0;
        try {
            if (!parser.hasNext()) {
                return null;
            }
            return new Cells(taken.get(0).number(), parser.next().toList(), true);
        } catch (UncheckedIOException misquoted) {
            lines.putBack(taken.subList(1, taken.size()));
            parser = parse(format, new Feed());
            return new Cells(taken.get(0).number(), List.of(taken.get(0).text()), false);
        }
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
                if (takenLength > Lines.LONGEST + 1) {
                    throw new IOException("the quoted cell does not end");
                }
                Lines.Line next = lines.next();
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
