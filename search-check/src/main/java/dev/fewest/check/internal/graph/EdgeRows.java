package dev.fewest.check.internal.graph;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** A list of edges cut into cells, as CSV with some delimiter. A space stands for any run of spaces and tabs. */
record EdgeRows(String text, char delimiter) {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Three words of which the last is a number, perhaps with a comma in it. */
    private static final Pattern SPACED = Pattern.compile("[^\\s,;]++\\h++[^\\s,;]++\\h++[0-9][0-9.,]*+");

    /** The text, with the delimiter that one of its lines shows. */
    static EdgeRows like(String line, String text) {
        String bare = QUOTED.matcher(line).replaceAll("q");
        boolean spaced = SPACED.matcher(bare).matches();
        if (bare.indexOf('\t') >= 0 && !bare.contains(",\t") && !bare.contains(";\t")) {
            return new EdgeRows(text, spaced && bare.split("\t+", -1).length < 3 ? ' ' : '\t');
        }
        return new EdgeRows(text, spaced ? ' ' : bare.indexOf(';') >= 0 ? ';' : bare.indexOf(',') >= 0 ? ',' : ' ');
    }

    /** Whether names cannot hold spaces, so that punctuation in one is more likely another format's. */
    boolean isSpaced() {
        return delimiter == ' ';
    }

    /** The rows that hold anything, each up to its last cell that does. A stray quote throws {@link UncheckedIOException}. */
    Stream<List<String>> stream() {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(!isSpaced())
                .get();
        String plain = (isSpaced() ? text.replace('\t', ' ') : text).replace('\u00a0', ' ');
        try {
            return format.parse(new StringReader(plain)).stream()
                    .map(this::cells)
                    .filter(cells -> !cells.isEmpty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> cells(CSVRecord row) {
        // Editors turn some tabs into spaces.
        boolean untabbed = delimiter == '\t' && row.size() == 1;
        List<String> cells = new ArrayList<>(List.of(untabbed ? row.get(0).split(" +", -1) : row.values()));
        cells.replaceAll(String::strip);
        cells.removeIf(cell -> isSpaced() && cell.isEmpty());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }
}
