package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code sh} blocks of each page in order, in a scratch folder that looks like the project's root. A command
 * must exit with 0, unless a comment in its block says otherwise, as in {@code # exits with 3}.
 */
class DocsIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^( *)```sh\\n(.*?)^\\1```");
    private static final Pattern RUNS_OR_PREPARES = Pattern.compile("\\./fewest|\\b(mvn|cat|printf|echo)\\b");
    private static final Pattern SLOW = Pattern.compile("\\bmvn |fewest (check|compare|generate) ");
    private static final Pattern EXIT = Pattern.compile("#.*\\bexits? (?:with |code )?(\\d+)");

    /** Records any exit code that is not expected, as a pipe would hide it. */
    private static final String FEWEST = """
            #!/bin/sh
            "$INSTALLATION/bin/fewest" "$@"
            code=$?
            case " 0 $EXPECTED " in *" $code "*) exit 0 ;; esac
            echo "exit $code: $*" >> "$SCRATCH/failures"
            exit $code
            """;

    /** This build is the project's own, so Maven runs only for projects that a page makes. */
    private static final String MAVEN = """
            mvn() {
              case "$PWD $*" in
                *" -f "* | *" --file "* | "$SCRATCH"/*) command mvn --batch-mode --quiet "$@" ;;
              esac
            }
            """;

    @TempDir
    Path scratch;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Launcher.ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(Launcher.ROOT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
                    .filter(page -> blocks(page).stream().anyMatch(block -> block.contains("./fewest")))
                    .map(Launcher.ROOT::relativize)
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsRunAsPrinted(Path page) throws IOException {
        String excluded = System.getProperty("fewest.excludedGroups", "");
        assumeFalse(page.endsWith("spark.md") && excluded.contains("spark"), "this page needs the spark profile");
        assumeFalse(
                excluded.contains("release")
                        && page.startsWith("docs")
                        && blocks(Launcher.ROOT.resolve(page)).stream().anyMatch(SLOW.asPredicate()),
                "this page is slow, and left to the release profile");
        Path root = scratch.toRealPath();
        mirrorProject(root);
        StringBuilder script = new StringBuilder(MAVEN);
        for (String block : blocks(Launcher.ROOT.resolve(page))) {
            String expected =
                    EXIT.matcher(block).results().map(exit -> exit.group(1)).collect(Collectors.joining(" "));
            script.append("export EXPECTED='").append(expected).append("'\n").append(block);
        }
        new Launcher(Path.of("bash"), root)
                .with("INSTALLATION", Launcher.INSTALLATION.toString())
                .with("SCRATCH", root.toString())
                .run("-ec", script.toString())
                .expectExit(0);
        assertThat(root.resolve("failures")).isEmptyFile();
    }

    private static void mirrorProject(Path root) throws IOException {
        try (Stream<Path> entries = Files.list(Launcher.ROOT)) {
            for (Path module : entries.filter(DocsIT::belongsToTheProject).toList()) {
                Files.createSymbolicLink(root.resolve(module.getFileName()), module);
            }
        }
        Files.createFile(root.resolve("failures"));
        assertThat(Files.writeString(root.resolve("fewest"), FEWEST).toFile().setExecutable(true))
                .isTrue();
    }

    /** What someone made in the checkout by following a page must not get in its way. */
    private static boolean belongsToTheProject(Path entry) {
        return entry.getFileName().toString().matches("docs|examples|plugins|dist|app|benchmarks|(search|puzzle)-.*");
    }

    private static List<String> blocks(Path page) {
        try {
            return BLOCK.matcher(Files.readString(page))
                    .results()
                    .map(block -> block.group(2).indent(-block.group(1).length()))
                    .filter(block -> RUNS_OR_PREPARES.matcher(block).find())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
