package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Refuses a run that would write to a file which it also reads, or writes in another way. Threads may share it. */
final class RunFiles {
    /** Ends the whole run, where another {@link InputException} costs only one file of instances. */
    static final class Clash extends InputException {
        private static final long serialVersionUID = 1;

        Clash(Flag flag, Path written, String use) {
            super("--" + flag.name() + " and " + use + " are the same file, " + written + ": give --" + flag.name()
                    + " another");
        }
    }

    private final Environment environment;
    private final Settings settings;
    private final Map<Flag, Path> results = new LinkedHashMap<>();

    RunFiles(Environment environment, Settings settings) {
        this.environment = environment;
        this.settings = settings;
    }

    /** The path that an option's text would name, if it can name one. */
    static Optional<Path> pathOf(Path folder, String text) {
        try {
            return Optional.of(folder.resolve(text));
        } catch (InvalidPathException plainText) {
            return Optional.empty();
        }
    }

    /** Takes the file for a flag's results, unless it is one that options name, or the run has another use for it. */
    synchronized void claim(Flag flag, Path file, Map<String, Path> namedByOptions) {
        List<Map.Entry<String, Path>> uses = new ArrayList<>(namedByOptions.entrySet());
        for (Flag input : List.of(Flags.FILE, Flags.PLUGINS)) {
            settings.all(input).forEach(named -> uses.add(Map.entry("--" + input.name(), named.path())));
        }
        settings.file().ifPresent(path -> uses.add(Map.entry("the settings", path)));
        results.forEach((other, path) -> uses.add(Map.entry("--" + other.name(), path)));
        uses.add(Map.entry("standard input", environment.descriptors().resolve("0")));
        uses.add(Map.entry("standard output", environment.descriptors().resolve("1")));
        for (Map.Entry<String, Path> use : uses) {
            if (isSame(file, use.getValue())) {
                throw new Clash(flag, file, use.getKey());
            }
        }
        results.put(flag, file);
    }

    /** A table's row may name files too, which shows only when it is read. */
    synchronized void requireNotResults(Options options, Path folder, String place) {
        results.forEach((flag, file) -> options.asMap().forEach((name, text) -> {
            if (Files.exists(file)
                    && pathOf(folder, text).filter(path -> isSame(file, path)).isPresent()) {
                throw new Clash(flag, file, "the " + name + " of " + place);
            }
        }));
    }

    /** As in {@code solve --file d.txt >> d.txt}, which would feed on its own results until the disk is full. */
    void requireNotOutput(String name, Path input) {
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
