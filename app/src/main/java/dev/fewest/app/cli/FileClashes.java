package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Refuses a run that would write to a file which it also reads, or writes in another way. */
final class FileClashes {
    private FileClashes() {}

    static void requireDistinct(Flag flag, Path written, String use, Path other) {
        if (isSame(written, other)) {
            throw new InputException("--" + flag.name() + " and " + use + " are the same file, " + written + ": give --"
                    + flag.name() + " another");
        }
    }

    /** As in {@code solve --file d.txt >> d.txt}, which would feed on its own results until the disk is full. */
    static void requireNotOutput(String name, Path input, Environment environment) {
        for (String descriptor : List.of("1", "2")) {
            if (isSame(input, environment.descriptors().resolve(descriptor))) {
                throw new InputException(name + " is both the input and the output: send the output to another file");
            }
        }
    }

    /** A terminal or a pipe may well serve twice. Files that are still to be made are compared by their paths. */
    private static boolean isSame(Path one, Path other) {
        try {
            return (Files.exists(one) && Files.exists(other))
                    ? (Files.isRegularFile(one) && Files.isSameFile(one, other))
                    : one.toFile().getCanonicalPath().equals(other.toFile().getCanonicalPath());
        } catch (IOException unknowable) {
            return false;
        }
    }
}
