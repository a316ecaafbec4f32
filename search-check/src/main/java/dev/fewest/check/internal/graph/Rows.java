package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Cuts the lines of a list of edges into cells, at the delimiter that one sample line shows. */
record Rows(char delimiter) {
    private static final String SPACES = " \t\u00a0";
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Three words of which the last is a number, perhaps with a comma in it. */
    private static final Pattern SPACED = Pattern.compile("[^\\s,;]++\\h++[^\\s,;]++\\h++[0-9][0-9.,]*+");

    static Rows like(String line) {
        String bare = QUOTED.matcher(line).replaceAll("q");
        if (bare.indexOf('\t') >= 0 && !bare.contains(",\t") && !bare.contains(";\t")) {
            return new Rows(SPACED.matcher(bare).matches() && bare.split("\t+", -1).length < 3 ? ' ' : '\t');
        }
        if (SPACED.matcher(bare).matches()) {
            return new Rows(' ');
        }
        return new Rows(bare.indexOf(';') >= 0 ? ';' : bare.indexOf(',') >= 0 ? ',' : ' ');
    }

    /** Whether names cannot hold spaces, so that punctuation in one is more likely another format's. */
    boolean isSpaced() {
        return delimiter == ' ';
    }

    /** The cells, up to the last that holds anything. */
    List<String> cells(String line) {
        List<String> cells = new ArrayList<>(3);
        if (line.indexOf('"') >= 0) {
            cells.addAll(Quotes.cells(isSpaced() ? line.replaceAll("\\h++", " ") : line, delimiter));
        } else if (isSpaced() || (delimiter == '\t' && line.indexOf('\t') < 0)) {
            for (StringTokenizer words = new StringTokenizer(line, SPACES); words.hasMoreTokens(); ) {
                cells.add(words.nextToken());
            }
        } else {
            cells.addAll(List.of(line.split(String.valueOf(delimiter), -1)));
        }
        cells.replaceAll(cell -> cell.replace('\u00a0', ' ').strip());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** Keeps Commons CSV unloaded for lists without quotes. */
    private static final class Quotes {
        static List<String> cells(String line, char delimiter) {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreSurroundingSpaces(delimiter != ' ')
                    .get();
            try (CSVParser parser = CSVParser.parse(line, format)) {
                return parser.iterator().next().toList();
            } catch (IOException | UncheckedIOException e) {
                throw new InputException(
                        "in " + GraphText.quote(line) + ", a quote is not closed where its cell ends", e);
            }
        }
    }
}
