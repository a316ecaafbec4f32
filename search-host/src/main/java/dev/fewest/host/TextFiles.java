package dev.fewest.host;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens users' text files. */
public final class TextFiles {
    private TextFiles() {}

    /**
     * The whole text of a file.
     *
     * @throws InputException if it cannot be read
     */
    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": check the path", e);
        }
    }
}
