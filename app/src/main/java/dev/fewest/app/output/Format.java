package dev.fewest.app.output;

/** The forms in which results are printed. */
public enum Format {
    TEXT,
    JSON,
    CSV
}
