package dev.fewest.app.cli;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.output.CsvWriter;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.Json;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.RowWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints rows as JSON or CSV, with only the fields that {@code --fields} names. */
final class ResultRows implements RowWriter {
    private final String command;
    private final boolean typed;
    private final List<String> fields;
    private final RowWriter whole;

    ResultRows(String command, Settings settings, Output output) {
        this.command = command;
        typed = settings.isGiven(Flags.FIELDS);
        fields = settings.text(Flags.FIELDS)
                .map(names -> List.of(names.strip().split("\\s*,\\s*|\\s+", -1)))
                .orElse(List.of());
        whole = format(settings) == Format.CSV
                ? new CsvWriter(output::verbatim, output.isTerminal())
                : row -> output.verbatim(Json.spell(row) + "\n");
    }

    static Format format(Settings settings) {
        return switch (settings.choice(Flags.FORMAT)) {
            case "json" -> Format.JSON;
            case "csv" -> Format.CSV;
            default -> {
                if (settings.isGiven(Flags.FIELDS)) {
                    throw new InputException("--fields is for JSON and CSV: add --format json or --format csv");
                }
                yield Format.TEXT;
            }
        };
    }

    /** Refuses now what {@link #write} would refuse of such a row. */
    RowWriter like(Row sample) {
        trimmed(sample);
        return this;
    }

    @Override
    public void write(Row row) {
        whole.write(trimmed(row));
    }

    /** The settings file speaks of all commands, so this one's rows may lack some or all of its fields. */
    private Row trimmed(Row row) {
        List<String> kept = new ArrayList<>();
        for (String field : fields) {
            if (row.names().contains(field)) {
                kept.add(field);
            } else if (typed) {
                throw new InputException("--fields names " + Excerpt.quoted(field) + ", which this " + command
                        + " does not print: use some of " + String.join(",", row.names()));
            }
        }
        return kept.isEmpty() ? row : row.only(kept);
    }
}
