package dev.fewest.twisty.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PocketCubePuzzleTest {
    private static final Fewest FEWEST = Fewest.create();

    private static Problem cube(String text, String metric) {
        return FEWEST.problem("pocket-cube", text, Options.of("metric", metric));
    }

    private static List<String> scramble(long seed, int length) {
        Random random = new Random(seed);
        return Stream.generate(() -> "URFDLBxyz".charAt(random.nextInt(9))
                        + List.of("", "2", "'").get(random.nextInt(3)))
                .limit(length)
                .toList();
    }

    @Test
    @Tag("release")
    void keepsTheLaws() {
        Checks.puzzle(new CubePuzzle.Pocket(), Source.of("R U2 F' D"), Source.of("B L", Options.of("metric", "qtm")))
                .assertPassed();
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "solved, 0, 0",
                "R U2 F', 3, 4",
                "R L', 0, 0",
                "U D, 1, 2",
                "D B L, 3, 3",
                "RUR'U'RUR'U'RUR'U'RUR'U'RUR'U', 4, 4"
            })
    void everyEngineAnswersInBothMetrics(String scramble, long halfTurns, long quarterTurns) {
        for (String engine : List.of("auto", "bfs", "bibfs", "astar", "idastar", "bae", "reference")) {
            Request request = Request.defaults().withEngine(engine);
            assertThat(FEWEST.solve(cube(scramble, "htm"), request).distance())
                    .as(engine)
                    .hasValue(halfTurns);
            assertThat(FEWEST.solve(cube(scramble, "qtm"), request).distance())
                    .as(engine)
                    .hasValue(quarterTurns);
        }
    }

    @Test
    void turnsAreClockwise() {
        Problem problem = cube("R", "htm");
        assertThat(problem.rules().print(problem.start())).isEqualTo("WGWG/RRRR/GYGY/YBYB/OOOO/WBWB");
        assertThat(problem.picture(problem.start()).orElseThrow().lines())
                .containsExactly(
                        "     W G", "     W G", "O O  G Y  R R  W B", "O O  G Y  R R  W B", "     Y B", "     Y B");
    }

    @Property(tries = 20, seed = "1")
    void aSolutionPlayedAfterItsScrambleLeavesEachFaceInOneColour(@ForAll long seed, @ForAll boolean halfTurns) {
        String scramble = String.join(" ", scramble(seed, 25));
        Solution solution = FEWEST.solve(cube(scramble, halfTurns ? "htm" : "qtm"))
                .solution()
                .orElseThrow();
        Problem after = cube(scramble + " " + String.join(" ", solution.moves()), "htm");
        assertThat(solution.cost()).isLessThanOrEqualTo(halfTurns ? 11 : 14);
        assertThat(after.rules().print(after.start())).matches("((.)\\2{3}/?){6}");
    }

    @Property(tries = 100, seed = "2")
    void aScrambleIsUndoneByItsOwnTurnsOfAnyFace(@ForAll long seed, @ForAll boolean halfTurns) {
        List<String> turns = scramble(seed, 12);
        List<String> undoing = new ArrayList<>();
        turns.forEach(turn -> undoing.add(0, turn.endsWith("'") ? turn.substring(0, 1) : turn + "'"));
        assertThat(FEWEST.verify(cube(String.join(" ", turns), halfTurns ? "htm" : "qtm"), undoing)
                        .solves())
                .isTrue();
    }

    @Property(tries = 100, seed = "3")
    void anyStateIsSpeltAndReadBack(@ForAll long seed) {
        Problem problem = cube(String.join(" ", scramble(seed, 30)), "htm");
        Problem again = cube(problem.rules().print(problem.start()), "htm");
        assertThat(again.start()).isEqualTo(problem.start());
        assertThat(again.rules()).isEqualTo(problem.rules());
    }

    @Test
    void layersMatchThePublishedCounts() throws IOException {
        Path table = Path.of(System.getProperty("fewest.data", "absent"), "layers.tsv");
        assumeTrue(Files.exists(table), "the published counts are not at " + table);
        List<Long> layers = FEWEST.explore(cube("solved", "htm"), Scope.fromStart(), Request.defaults())
                .layers();
        assertThat(Files.readAllLines(table))
                .contains("cube-2x2x2-htm\t" + layers.toString().replaceAll("[^0-9,]", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "R-U-F, is not a turn",
        "(R U, close the bracket",
        "UFUFRRRRFDFDDBDBLLLLUBU, there are 23 stickers",
        "UFUFRRRRFDFDDBDBLLLLUBBU, if they are turns",
        "U F U F R R R R F D F D D B D B L L L L U B U B, could be turns or stickers",
        "R M, is not a turn",
        "r u, use the capitals",
        "'', there is no scramble",
        "WWWW/RRRR, there are 8 stickers",
        "WWWW/WWWW/WWWW/WWWW/WWWW/WWWW, 24 stickers are W",
        "WWWG/WRRR/GRGG/YYYY/OOOO/BBBB, twisted"
    })
    void refusesWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> cube(text, "htm"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
