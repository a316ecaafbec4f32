package dev.fewest.sliding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlidingPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final List<String> ENGINES = List.of("auto", "bfs", "bibfs", "astar", "idastar", "bae", "reference");

    private static List<int[]> permutations(int cells) {
        List<int[]> all = new ArrayList<>(List.of(new int[0]));
        for (int tile = 0; tile < cells; tile++) {
            List<int[]> longer = new ArrayList<>();
            for (int[] shorter : all) {
                for (int cell = 0; cell <= tile; cell++) {
                    int[] board = Arrays.copyOf(shorter, tile + 1);
                    board[tile] = board[cell];
                    board[cell] = tile;
                    longer.add(board);
                }
            }
            all = longer;
        }
        return all;
    }

    /** The distance of each board that can reach the goal, by the textbook search. */
    private static Map<String, Long> distances(Problem problem) {
        int[] goal = problem.goals().orElseThrow().get(0);
        Map<String, Long> distances = new HashMap<>(Map.of(Arrays.toString(goal), 0L));
        Moves moves = new Moves(problem.rules());
        for (Queue<int[]> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); queue.remove()) {
            long next = distances.get(Arrays.toString(queue.element())) + 1;
            for (int index = moves.from(queue.element()).size() - 1; index >= 0; index--) {
                if (distances.putIfAbsent(Arrays.toString(moves.state(index)), next) == null) {
                    queue.add(moves.state(index).clone());
                }
            }
        }
        return distances;
    }

    private static Path data(String name) {
        Path path = Path.of(System.getProperty("fewest.data", "absent"), name);
        assumeTrue(Files.exists(path), "the published instances are not at " + path);
        return path;
    }

    private static Problem onlyBoardIn(Path file, String goal) throws IOException {
        Options options = Options.of("goal", goal);
        List<Lines.Found> found = Lines.split(Files.readString(file), options).found;
        assertThat(found).as(file.toString()).hasSize(1);
        return FEWEST.problem("sliding", found.get(0).text(), options);
    }

    @Test
    void keepsTheLaws() {
        checkLaws(CheckPlan.defaults().withCases(1));
    }

    @Test
    @Tag("release")
    void keepsTheLawsOnManyNearbyBoards() {
        checkLaws(CheckPlan.defaults());
    }

    private static void checkLaws(CheckPlan plan) {
        Puzzle puzzle = new SlidingPuzzle();
        List<Problem> boards = Stream.of(
                        Source.of("4 1 2/5 0 3"),
                        Source.of("1 0/2 3/5 4", Options.of("goal", "snail")),
                        Source.of("2 0 3 1", Options.of("size", "1x4")),
                        Source.of("2/0/1"),
                        Source.of("0"))
                .map(puzzle::parse)
                .toList();
        Checks.puzzle(puzzle, plan.withInstances(boards)).assertPassed();
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3/4 5 6/7 0 8, blank-last, 3x3, 1",
        "3 8 1/6 5 4/0 2 7, blank-last, 3x3, 26",
        "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12, blank-last, 4x4, 1",
        "1 2 3/4 5 6/7 8 0, snail, 3x3, -1",
        "2 3 1 0, blank-last, 1x4, -1",
        "0 1 2 3, blank-last, 4x1, 3",
        "0, blank-last, 1x1, 0"
    })
    void everyEngineAnswers(String board, String goal, String size, long distance) {
        Problem problem =
                FEWEST.problem("sliding", board, Options.of("goal", goal).with("size", size));
        for (String engine : ENGINES) {
            assertThat(FEWEST.solve(problem, Request.defaults().withEngine(engine))
                            .distance())
                    .as(engine)
                    .hasValue(distance);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyEngineAnswersAll720BoardsOfTwoByThree(boolean withProofs) {
        Problem solved = FEWEST.problem("sliding", "1 2 3/4 5 0");
        Map<String, Long> distances = distances(solved);
        assertThat(distances).hasSize(360);
        Request request = withProofs ? Request.defaults() : Request.defaults().withoutPuzzleProofs();
        for (String engine : ENGINES) {
            for (int[] board : permutations(6)) {
                assertThat(FEWEST.solve(
                                        solved.startingAt(board),
                                        request.withEngine(engine).withThreads(1))
                                .distance())
                        .as(() -> engine + " on " + Arrays.toString(board))
                        .hasValue(distances.getOrDefault(Arrays.toString(board), -1L));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1x5, 3 1 0 4 2", "4x1, 2 0 3 1", "2x2, 3 0 1 2", "3x2, 5 0 1 4 2 3", "2x4, 1 0 3 2 7 6 4 5"})
    void solvabilityIsExactForAnyGoal(String size, String goal) {
        Problem problem =
                FEWEST.problem("sliding", goal, Options.of("goal", goal).with("size", size));
        Map<String, Long> distances = distances(problem);
        assertThat(permutations(problem.start().length))
                .allMatch(board ->
                        problem.solvability(board).isSolvable() == distances.containsKey(Arrays.toString(board)));
    }

    @Test
    void anUnsolvableBoardNamesTheGoalsThatItCanReach() {
        assertThat(FEWEST.solve(FEWEST.problem("sliding", "2 8 3/1 6 4/7 0 5")).reason())
                .contains("parity", "goal blank-last", "can reach --goal snail");
    }

    @Test
    void theSnailWindsInwards() {
        assertThat(StandardGoal.SNAIL.on(new Size(4, 4)))
                .containsExactly(1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7);
        assertThat(StandardGoal.SNAIL.on(new Size(3, 2))).containsExactly(1, 2, 0, 3, 5, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 7, 10, 16})
    void wideBoardsAreSolvedLikeAnyOther(int side) {
        Problem solved = FEWEST.problem(
                new SlidingPuzzle(),
                BoardAndGoal.solved(Options.of("size", "" + side)).source());
        List<int[]> walk = FEWEST.verify(solved, List.of("UULDL")).played().states();
        for (String engine : ENGINES) {
            assertThat(FEWEST.solve(
                                    solved.startingAt(walk.get(5)),
                                    Request.defaults().withEngine(engine))
                            .distance())
                    .as(engine)
                    .hasValue(5);
        }
    }

    @ParameterizedTest
    @CsvSource({"0 1 2 3/4 5 6 7, 20160", "1 2 3/4 5 6/7 8 0, 181440"})
    void exploringFindsHalfOfAllBoards(String board, long states) {
        assertThat(FEWEST.explore(FEWEST.problem("sliding", board), Scope.fromStart(), Request.defaults())
                        .states())
                .isEqualTo(states);
    }

    @Test
    void tiedSolutionsAreCounted() {
        assertThat(FEWEST.count(FEWEST.problem("sliding", "8 6 7/2 5 4/3 0 1"), Request.defaults())
                        .solutions())
                .hasValue(BigInteger.valueOf(40));
    }

    @Test
    void drawsTheBoard() {
        Problem problem = FEWEST.problem("sliding", "4 1 2/5 0 3");
        assertThat(problem.picture(problem.start()).orElseThrow().lines())
                .containsExactly("+-------+", "| 4 1 2 |", "| 5 . 3 |", "+-------+");
    }

    @ParameterizedTest
    @CsvSource({
        "42-snail-solved.txt, blank-last, 0",
        "42-snail-unsolvable.txt, blank-last, -1",
        "42-zero-first-22.txt, blank-last, 22",
        "slidy-3x3.txt, blank-last, 25",
        "rosetta-grid.txt, blank-last, 52",
        "rosetta-hex.txt, blank-last, 52",
        "columbia-1.txt, blank-first, 3",
        "poj-1077.in, blank-last, 19",
        "burns-korf-12.txt, blank-last, 45"
    })
    void solvesPublishedFormats(String name, String goal, long distance) throws IOException {
        assertThat(FEWEST.solve(onlyBoardIn(data("formats/" + name), goal)).distance())
                .hasValue(distance);
    }

    @Test
    void readsCommentsBetweenRows() throws IOException {
        Problem problem = onlyBoardIn(data("formats/42-snail-comments.txt"), "snail");
        assertThat(problem.source().text()).isEqualTo("6 7 3/1 0 4/8 2 5");
        assertThat(FEWEST.solve(problem).solution()).isPresent();
    }

    @Test
    void solvesLeetCodesExamples() throws IOException {
        assertThat(Files.readAllLines(data("leetcode-773.tsv")).stream().skip(1).map(row -> row.split("\t")))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(
                                FEWEST.solve(FEWEST.problem("sliding", row[1])).distance())
                        .hasValue(Long.parseLong(row[2])));
    }

    @Test
    void readsEveryPrincetonFileAndSolvesThoseOfUpTo45Moves() throws IOException {
        try (Stream<Path> files = Files.list(data("princeton"))) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                long distance =
                        name.contains("unsolvable") ? -1 : Long.parseLong(name.replaceAll(".*\\D(\\d+)\\.txt", "$1"));
                Problem problem = onlyBoardIn(file, "blank-last");
                if (distance <= 45) {
                    assertThat(FEWEST.solve(problem).distance()).as(name).hasValue(distance);
                }
            }
        }
    }
}
