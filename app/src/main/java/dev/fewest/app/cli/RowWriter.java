package dev.fewest.app.cli;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.output.CsvWriter;
import dev.fewest.app.output.Json;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints rows as JSON or CSV, each at once, with only the fields that {@code --fields} names. */
public final class RowWriter {
    private final String command;
    private final Output output;
    private final boolean typed;
    private final List<String> fields;
    private final @Nullable CsvWriter csv;

    RowWriter(String command, Settings settings, Output output) {
        this.command = command;
        this.output = output;
        typed = settings.isGiven(Flags.FIELDS);
        fields = settings.text(Flags.FIELDS)
                .map(names -> List.of(names.strip().split("\\s*,\\s*|\\s+", -1)))
                .orElse(List.of());
        csv = settings.choice(Flags.FORMAT).equals("csv") ? new CsvWriter(output::verbatim, output.isTerminal()) : null;
    }

    public boolean isCsv() {
        return csv != null;
    }

    /** Refuses at once, not after a long search, a field that rows like this one lack. */
    public RowWriter like(Row sample) {
        trimmed(sample);
        return this;
    }

    public void write(Row row) {
        if (csv != null) {
            csv.write(trimmed(row));
        } else {
            output.verbatim(Json.spell(trimmed(row)) + "\n");
        }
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
