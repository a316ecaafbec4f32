package dev.fewest.psvn;

import static dev.fewest.psvn.Psvn.FEWEST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The files of the PSVN Research Group. */
class PublishedFilesTest {
    private static final Path FOLDER = Path.of(System.getProperty("fewest.data", "absent"), "psvn");

    @BeforeAll
    static void requireTheFiles() {
        assumeTrue(Files.isDirectory(FOLDER), "the published rule files are not in " + FOLDER);
    }

    private static String text(String name) throws IOException {
        return Files.readString(FOLDER.resolve(name));
    }

    private static Problem random(String name) throws IOException {
        Puzzle puzzle = FEWEST.catalog().puzzle("psvn");
        return FEWEST.problem(
                puzzle, puzzle.random(new Random(1), Psvn.rules(text(name))).orElseThrow());
    }

    static List<String> ruleFiles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".psvn"))
                    .sorted()
                    .toList();
        }
    }

    /** A check takes seconds, so only {@code -Dfewest.allRuleFiles} checks them all. */
    static Stream<String> checkedFiles() throws IOException {
        List<String> all = ruleFiles();
        return all.stream().filter(name -> Boolean.getBoolean("fewest.allRuleFiles") || all.indexOf(name) % 6 == 0);
    }

    @ParameterizedTest
    @MethodSource("ruleFiles")
    void loads(String name) throws IOException {
        assertThat(Psvn.problem(text(name), random(name).source().text()).start())
                .isEqualTo(random(name).start());
    }

    @ParameterizedTest
    @MethodSource("checkedFiles")
    @Tag("release")
    void keepsTheLaws(String name) throws IOException {
        Problem problem = random(name);
        Checks.puzzle(problem.puzzle(), CheckPlan.defaults().withInstances(List.of(problem)))
                .assertPassed();
    }

    @Test
    void wholeSpacesAreThoseOfTheBundledPuzzles() throws IOException {
        assertThat(Psvn.layers(Psvn.problem(text("sliding_tile3x3.psvn"), "b 1 2 3 4 5 6 7 8")))
                .hasSize(32)
                .isEqualTo(
                        Psvn.layers(FEWEST.problem("sliding", "0 1 2 3 4 5 6 7 8", Options.of("goal", "blank-first"))));
        assertThat(Psvn.layers(Psvn.problem(text("pancake9.psvn"), "0 1 2 3 4 5 6 7 8")))
                .hasSize(11)
                .isEqualTo(Psvn.layers(FEWEST.problem("pancake", "1 2 3 4 5 6 7 8 9")));
    }

    @ParameterizedTest
    @CsvSource({"pancake12.psvn, pancake12.tsv", "topspin_12_4.psvn, topspin12.tsv"})
    void findsTheLengthsThatPsvnDoes(String rules, String table) throws IOException {
        for (String row : text(table).lines().skip(1).limit(3).toList()) {
            String[] cells = row.split("\t", -1);
            assertThat(FEWEST.solve(Psvn.problem(text(rules), cells[0])).distance())
                    .as(row)
                    .hasValue(Long.parseLong(cells[1]));
        }
    }
}
