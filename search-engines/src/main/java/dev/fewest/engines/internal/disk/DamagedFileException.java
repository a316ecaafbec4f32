package dev.fewest.engines.internal.disk;

import java.io.IOException;
import java.nio.file.Path;

/** A file of the work folder is not what was written. */
final class DamagedFileException extends IOException {
    private static final long serialVersionUID = 1;

    DamagedFileException(Path file) {
        super(file + " is missing or damaged");
    }
}
