package dev.fewest.app.starter;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;

/** Writes files that do not exist yet. If one does, it writes none. */
final class NewFiles {
    private NewFiles() {}

    static void write(Path folder, Map<String, String> files) {
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(folder.resolve(name)
                        + " exists already, and nothing was written: choose another folder with --dir");
            }
        }
        try {
            for (String name : files.keySet()) {
                Files.createDirectories(
                        Objects.requireNonNull(folder.resolve(name).getParent()));
            }
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new InputException(
                    "cannot write to " + folder + " (" + cause(e) + "): choose another folder with --dir", e);
        }
    }

    private static String cause(IOException failure) {
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return "the file " + inTheWay.getFile() + " is in the way";
        }
        return failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }
}
