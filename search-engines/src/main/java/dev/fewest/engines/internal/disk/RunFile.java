package dev.fewest.engines.internal.disk;

import dev.fewest.api.InputException;
import java.nio.file.Path;

/** A finished file of sorted, distinct codes. */
record RunFile(Path file, Totals totals) {
    /** What a whole run holds, by which it is recognised when it is read back. */
    record Totals(long count, long fingerprint) {}

    /** For a file of the work folder that is not what was written. */
    static InputException damaged(Path file) {
        return new InputException(file + " is missing or damaged: restore it, or start again in an empty folder");
    }
}
