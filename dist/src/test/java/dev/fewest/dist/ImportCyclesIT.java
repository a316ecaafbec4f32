package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the sources, since no class path has all the modules. */
class ImportCyclesIT {
    private static final String MAIN = "/src/main/java/";
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?([a-z0-9.]+[A-Z]\\w*)");

    @Test
    void noTwoFilesImportEachOther() throws IOException {
        Map<String, Set<String>> imports = new TreeMap<>();
        for (Path file : mainSources()) {
            String path = file.toString();
            String type = path.substring(path.lastIndexOf(MAIN) + MAIN.length(), path.lastIndexOf('.'))
                    .replace('/', '.');
            imports.put(
                    type,
                    IMPORT.matcher(Files.readString(file))
                            .results()
                            .map(found -> found.group(1))
                            .collect(Collectors.toSet()));
        }
        List<String> pairs = new ArrayList<>();
        imports.forEach((type, imported) -> imported.stream()
                .filter(other -> type.compareTo(other) < 0
                        && imports.getOrDefault(other, Set.of()).contains(type))
                .forEach(other -> pairs.add(type + " and " + other)));

        assertThat(imports.get("dev.fewest.app.Main")).contains("dev.fewest.app.cli.Cli");
        assertThat(pairs).isEmpty();
    }

    private static List<Path> mainSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        // Builds write in their target folders meanwhile, so only the source folders are walked.
        try (Stream<Path> modules =
                Stream.concat(Files.list(Launcher.ROOT), Files.list(Launcher.ROOT.resolve("plugins")))) {
            for (Path root : modules.map(module -> Path.of(module + MAIN))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(root)) {
                    files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
                }
            }
        }
        return sources;
    }
}
