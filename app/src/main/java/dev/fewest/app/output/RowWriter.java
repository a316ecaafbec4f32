package dev.fewest.app.output;

/** Prints rows for programs to read, each at once. */
public interface RowWriter {
    /** A writer of CSV if that is the format, and otherwise of JSON. CSV takes its header from the first row. */
    static RowWriter of(Format format, Output output) {
        return format == Format.CSV
                ? new CsvWriter(output::verbatim, output.isTerminal())
                : row -> output.verbatim(Json.spell(row) + "\n");
    }

    static RowWriter ofCsv(DraftFile file) {
        return new CsvWriter(file::append, false);
    }

    void write(Row row);
}
