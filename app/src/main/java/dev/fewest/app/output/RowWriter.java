package dev.fewest.app.output;

/** Prints rows for programs to read, each at once. */
public interface RowWriter {

    void write(Row row);
}
