package dev.fewest.twisty;

import static dev.fewest.twisty.Twisty.FEWEST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.Problem;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.input.InstanceReader;
import dev.fewest.host.input.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples of twsearch and twips, with twsearch's answers. */
class PublishedFilesTest {
    private static final Path FOLDER = Path.of(System.getProperty("fewest.data", "absent"), "twisty");

    @BeforeAll
    static void requireTheFiles() {
        assumeTrue(Files.isDirectory(FOLDER), "the published rule files are not in " + FOLDER);
    }

    private static Twisty rules(String name) {
        return Twisty.of(Twisty.text(FOLDER.resolve(name)));
    }

    static List<String> ruleFiles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches(".*\\.(tws|kpuzzle\\.json|def\\.json)"))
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
    void loads(String name) {
        assertThat(rules(name).distance("solved")).isZero();
    }

    @ParameterizedTest
    @MethodSource("checkedFiles")
    @Tag("release")
    void keepsTheLaws(String name) {
        Problem solved = rules(name).problem("solved");
        Checks.puzzle(solved.puzzle(), CheckPlan.defaults().withInstances(List.of(solved)))
                .assertPassed();
    }

    @Test
    void findsTheLengthsThatTwsearchDoesOnTheSmallCube() {
        assertLengths("2x2x2");
    }

    @Test
    @Tag("release")
    void findsTheLengthsThatTwsearchDoes() {
        assertLengths("");
    }

    /** On the rows whose rule file's name holds this text. */
    private static void assertLengths(String rules) {
        InstanceReader reader = InstanceReader.of(FEWEST, FEWEST.catalog().puzzle("twisty"));
        List<Reading> rows = new ArrayList<>();
        reader.read(FOLDER.resolve("answers.tsv"), instance -> {
            if (instance.source().options().text(TwistyModel.RULES).contains(rules)) {
                rows.add(reader.parse(instance));
            }
        });
        assertThat(rows)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(FEWEST.solve(row.orThrow()).distance())
                        .as("%s", row.source())
                        .hasValue(row.instance().expected().orElseThrow().longValue()));
    }

    @Test
    void theTPermutationTakesElevenTurns() {
        List<Problem> scrambles = rules("3x3x3.tws").problemsIn(Twisty.text(FOLDER.resolve("tperm.scr")));
        assertThat(FEWEST.solve(scrambles.get(0)).distance()).hasValue(11);
    }

    @Test
    void slicesAndWideTurnsOfAKPuzzleCountAsCubersCountThem() {
        Twisty cube = rules("3x3x3-Reid.def.json");
        assertThat(cube.layers(1)).containsExactly(1L, 18L);
        assertThat(cube.distance("M r U")).isEqualTo(2);
        assertThat(cube.distance("M U")).isEqualTo(3);
        assertThat(cube.withGoal(Twisty.text(FOLDER.resolve("Cross.target-pattern.json")))
                        .distance("U F2"))
                .isOne();
    }

    @Test
    void theTrapentrixHasItsPublishedLayers() {
        assertThat(rules("trapentrix.tws").layers(10))
                .containsExactly(1L, 4L, 8L, 16L, 32L, 64L, 128L, 256L, 512L, 1018L, 2006L);
    }

    @Test
    void theSmallCubeIsTheBundledOne() {
        assertThat(rules("2x2x2.tws").with("turns", "U,R,F").layers(7))
                .isEqualTo(Twisty.layers(FEWEST.problem("pocket-cube", "solved"), 7));
    }
}
