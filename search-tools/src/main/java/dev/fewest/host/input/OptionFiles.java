package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.host.internal.text.TextFiles;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads the files that a table's cells name: from beside the table, or else from the current folder. */
final class OptionFiles {
    private static final int MOST_KEPT = 4;

    private final Path beside;
    private final Path current;
    private final Charset encoding;
    private final Map<Path, String> kept = new HashMap<>();

    OptionFiles(Path beside, Path current, Charset encoding) {
        this.beside = beside;
        this.current = current;
        this.encoding = encoding;
    }

    /** The option names its file from the current folder, so that answers and printed commands lead back to it. */
    Options read(String option, String name) {
        try {
            Path path = (Files.exists(beside.resolve(name)) ? beside : current).resolve(name);
            if (kept.size() >= MOST_KEPT && !kept.containsKey(path)) {
                kept.clear();
            }
            String shown = path.equals(current.resolve(name))
                    ? name
                    : (path.startsWith(current) ? current.relativize(path) : path).toString();
            return Options.none()
                    .withFile(option, shown, kept.computeIfAbsent(path, it -> TextFiles.read(it, encoding)));
        } catch (InvalidPathException e) {
            throw new InputException(Excerpt.quoted(name) + " cannot be a file's name: check the cell", e);
        }
    }
}
