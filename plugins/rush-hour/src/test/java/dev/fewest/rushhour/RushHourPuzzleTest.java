package dev.fewest.rushhour;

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
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RushHourPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();

    @Test
    void keepsTheLaws() {
        Checks.puzzle(
                        new RushHourPuzzle(),
                        Source.of("ooBooCooBooCAABooCDDDoEoooooEooooooo"),
                        Source.of("..B./AAB./..CC/x..."),
                        Source.of("AA.B.CC./...B...x"))
                .assertPassed();
    }

    @Test
    void matchesFoglemansDatabase() throws IOException {
        Path table = Path.of(System.getProperty("fewest.data", "absent"), "rush-hour.tsv");
        assumeTrue(Files.exists(table), "the published boards are not at " + table);
        assertThat(Files.readAllLines(table).stream().skip(1).map(row -> row.split("\t")))
                .isNotEmpty()
                .allSatisfy(row -> {
                    Problem problem = FEWEST.problem("rush-hour", row[1]);
                    assertThat(problem.rules().print(problem.start())).isEqualTo(row[1]);
                    assertThat(FEWEST.solve(problem).distance()).hasValue(Long.parseLong(row[2]));
                    assertThat(FEWEST.explore(problem, Scope.fromStart(), Request.defaults())
                                    .states())
                            .isEqualTo(Long.parseLong(row[3]));
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "astar", "idastar", "reference"})
    void piecesKeepTheLettersThatWereTyped(String engine) {
        Problem problem = FEWEST.problem("rush-hour", "..q./XXq./..ZZ/x...", Options.of("red", "X"));
        Solution solution = FEWEST.solve(problem, Request.defaults().withEngine(engine))
                .solution()
                .orElseThrow();
        assertThat(solution.moves()).containsExactly("Z-2", "q+2", "X+2");
        assertThat(solution.path()).endsWith("......XXZZq.x.q.");
    }

    @ParameterizedTest
    @CsvSource({"AA.x/...., a wall stands", "AABB/...., B is between"})
    void provesWhatCanNeverLeaveTheRow(String board, String reason) {
        Result result = FEWEST.solve(FEWEST.problem("rush-hour", board));
        assertThat(result.distance()).hasValue(-1);
        assertThat(result.reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR., X, 8",
        "............XX.AA..................., A, 1",
        "AA../..../XX../...., A, 1"
    })
    void xIsRedOnlyOnACardOfTheBoxedGame(String board, String red, long distance) {
        Problem problem = FEWEST.problem("rush-hour", board);
        assertThat(problem.source().options().asMap().getOrDefault("red", "A")).isEqualTo(red);
        assertThat(FEWEST.solve(problem).distance()).hasValue(distance);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR.", "..B.x/AAB../..CC."})
    void aChangedBoardKeepsItsSizeItsWallsAndItsRedCar(String board) {
        Random random = new Random(1);
        Problem problem = FEWEST.problem("rush-hour", board);
        String kept = board.contains("X") ? "[^Xx/]" : "[^Ax/]";
        Set<String> boards = new HashSet<>();
        for (int round = 0; round < 200; round++) {
            problem = problem.puzzle()
                    .parse(problem.puzzle().mutate(problem, random).orElseThrow());
            boards.add(problem.source().text());
            assertThat(problem.source().text().replaceAll(kept, ".")).isEqualTo(board.replaceAll(kept, "."));
        }
        assertThat(boards).hasSizeGreaterThan(100);
    }

    @Test
    void fillsAllOfTheLargestLot() {
        String board = "......../".repeat(6) + ".......B/AA.....B";
        assertThat(FEWEST.solve(FEWEST.problem("rush-hour", board)).distance()).hasValue(2);
    }

    @ParameterizedTest
    @CsvSource({
        "AAo, not a square",
        "AAo/oo, row 2 has 2 cells",
        "BBo/ooo, no red car A",
        "Aoo/Aoo, is vertical",
        "AAB/ooo, B has one cell",
        "AAo/Aoo, not one straight line",
        "ooA/Aoo, not one straight line",
        "AoA/ooo, not one straight line",
        "AA?/ooo, is not a cell",
        "AAooooooo/ooooooooo, too large"
    })
    void refusesWithTheCause(String board, String cause) {
        assertThatThrownBy(() -> FEWEST.problem("rush-hour", board))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void drawsTheLotWithItsExit() {
        Problem problem = FEWEST.problem("rush-hour", "o o B\nA A B\nx o o");
        assertThat(problem.picture(problem.start()).orElseThrow().lines())
                .containsExactly("+-------+", "| . . B |", "| A A B >", "| # . . |", "+-------+");
    }
}
