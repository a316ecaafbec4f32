package dev.fewest.engines.internal.disk;

import java.nio.file.Path;

/** A finished file of sorted, distinct codes. */
record RunFile(Path file, Totals totals) {
    /** What a whole run holds, by which it is recognised when it is read back. */
    record Totals(long count, long fingerprint) {}
}
