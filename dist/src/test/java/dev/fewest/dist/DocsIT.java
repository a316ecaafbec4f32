package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code sh} blocks of each page in order, in a scratch folder that looks like the project's root, and saves
 * the files that the page says to save. A command must exit with 0, unless a comment in its block says otherwise,
 * as in {@code # exits with 3}.
 */
class DocsIT {
    private static final List<Page> GUIDES = Stream.of(
                    "solving", "writing-a-puzzle", "declared-rules", "swapping-engines")
            .map(name -> new Page(Path.of("docs", name + ".md")))
            .toList();
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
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

    static Stream<Page> referencePages() throws IOException {
        return Page.all()
                .filter(page -> !GUIDES.contains(page))
                .filter(page -> page.code("sh").stream().anyMatch(block -> block.contains("./fewest")));
    }

    /** They share a folder, since one guide uses the jar that another built. */
    @Test
    void theGuidesRunInOrderAsPrinted() throws IOException {
        assertThat(follow(GUIDES).out())
                .contains(
                        "solved in 7 moves (optimal)",
                        "solved in 25 moves (optimal)",
                        "agree on 6",
                        "engine plain-astar passed");
    }

    @ParameterizedTest
    @MethodSource("referencePages")
    void commandsRunAsPrinted(Page page) throws IOException {
        String excluded = System.getProperty("fewest.excludedGroups", "");
        assumeFalse(
                page.path().endsWith("spark.md") && excluded.contains("spark"), "this page needs the spark profile");
        assumeFalse(
                excluded.contains("release")
                        && page.path().startsWith("docs")
                        && page.code("sh").stream().anyMatch(SLOW.asPredicate()),
                "this page is slow, and left to the release profile");
        follow(List.of(page));
    }

    @Test
    void linksLeadToFilesAndHeadings() throws IOException {
        assertThat(Page.all()
                        .flatMap(page -> LINK.matcher(page.prose())
                                .results()
                                .filter(link -> !resolves(page, link))
                                .map(link -> page + " " + link.group())))
                .isEmpty();
    }

    private static boolean resolves(Page page, MatchResult link) {
        Page target = link.group(1).isEmpty() ? page : new Page(page.path().resolveSibling(link.group(1)));
        return Files.exists(Launcher.ROOT.resolve(target.path()))
                && (link.group(2) == null || anchors(target).contains(link.group(2)));
    }

    private static List<String> anchors(Page page) {
        return page.prose()
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private Finished follow(List<Page> pages) throws IOException {
        Path root = scratch.toRealPath();
        mirrorProject(root);
        String steps = pages.stream()
                .flatMap(page -> page.blocks().stream())
                .map(DocsIT::asScript)
                .collect(Collectors.joining());
        Finished run = new Launcher(Path.of("bash"), root)
                .with("INSTALLATION", Launcher.INSTALLATION.toString())
                .with("SCRATCH", root.toString())
                .run("-ec", "PATH=$JAVA_HOME/bin:$PATH\n" + MAVEN + steps)
                .expectExit(0);
        assertThat(root.resolve("failures")).isEmptyFile();
        return run;
    }

    private static String asScript(Page.Block block) {
        if (block.file().isPresent()) {
            return "cat > " + block.file().get() + " <<'END_OF_FILE'\n" + block.code() + "END_OF_FILE\n";
        }
        String expected =
                EXIT.matcher(block.code()).results().map(exit -> exit.group(1)).collect(Collectors.joining(" "));
        return block.language().equals("sh") ? "export EXPECTED='" + expected + "'\n" + block.code() : "";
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
}
