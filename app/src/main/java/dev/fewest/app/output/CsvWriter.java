package dev.fewest.app.output;

import dev.fewest.host.internal.text.Formulas;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Prints rows as CSV, under a header of the first row's field names. Lists and maps are JSON inside their cells. */
public final class CsvWriter {
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    private final Consumer<String> sink;
    private final boolean toTerminal;
    private List<String> header = List.of();

    public CsvWriter(Consumer<String> sink, boolean toTerminal) {
        this.sink = sink;
        this.toTerminal = toTerminal;
    }

    public synchronized void write(Row row) {
        if (header.isEmpty()) {
            header = List.copyOf(row.names());
            sink.accept(line(name -> name));
        }
        sink.accept(line(row.fields()::get));
    }

    private String line(Function<String, @Nullable Object> valueOfField) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < header.size(); column++) {
            append(line, valueOfField.apply(header.get(column)), column == 0);
        }
        return line.append('\n').toString();
    }

    private void append(StringBuilder line, @Nullable Object value, boolean first) {
        String cell = value instanceof Number ? Json.spell(value) : Formulas.neutralise(spell(value));
        // Some spreadsheets split at these whatever the file's delimiter, which could bare a formula.
        CSVFormat format =
                cell.contains(";") || cell.contains("\t") || !cell.equals(cell.strip()) ? QUOTED : CSVFormat.DEFAULT;
        try {
            format.print(toTerminal ? Text.visible(cell) : cell, line, first);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String spell(@Nullable Object value) {
        if (value instanceof Row.Words words) {
            return words.items().stream().map(String::valueOf).collect(Collectors.joining(" "));
        }
        return value == null ? "" : value instanceof String text ? text : Json.spell(value);
    }
}
