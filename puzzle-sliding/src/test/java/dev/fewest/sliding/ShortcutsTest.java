package dev.fewest.sliding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The heuristics, kernels and encoders against the plain rules, on many sizes and goals. */
class ShortcutsTest {
    private static final List<String> HEURISTICS = List.of("manhattan", "linear-conflict", "pdb");

    @TempDir
    static Path cache;

    private static Fewest fewest;

    @BeforeAll
    static void start() {
        fewest = Fewest.builder().cache(cache).build();
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,5", "6,1", "2,2", "2,3", "3,2", "2,4", "3,3", "2,6"})
    void everyShortcutFindsTheDistanceOfThePlainRulesToAnyGoal(int rows, int columns) {
        Random random = new Random(rows * 31L + columns);
        // Each goal of a large board needs tables of its own.
        for (int goals = rows * columns > 9 ? 1 : 2; goals > 0; goals--) {
            Problem solved = solvedAtRandomGoal(rows, columns, random);
            for (int boards = 0; boards < 4; boards++) {
                Problem problem = solved.startingAt(walk(solved, 24, random));
                long expected =
                        distance(problem, Request.defaults().withEngine("bibfs").withEncoder("bits"));
                for (String engine : List.of("astar", "idastar")) {
                    for (String heuristic : HEURISTICS) {
                        Request request = Request.defaults().withEngine(engine).withHeuristic(heuristic);
                        assertThat(distance(problem, request))
                                .as("%s %s %s", engine, heuristic, problem.source())
                                .isEqualTo(expected);
                    }
                }
                assertThat(distance(problem, Request.defaults().withEngine("bae")))
                        .isEqualTo(expected);
                assertThat(distance(problem, Request.defaults().withEngine("bfs")))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    @Tag("release")
    void everyShortcutFindsTheDistanceOnABoardWithLargerTables() {
        everyShortcutFindsTheDistanceOfThePlainRulesToAnyGoal(4, 3);
    }

    /** Each other home of the blank needs tables of its own. */
    @ParameterizedTest
    @ValueSource(strings = {"snail", "5 0 3 1/2 4 6 7/8 9 10 11/12 13 15 14"})
    @Tag("release")
    void tablesForABlankOutsideTheCornersAgreeWithLinearConflict(String goal) {
        mirroredAndFlippedTablesAgreeWithLinearConflictOnTheFifteenPuzzle(goal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"blank-last", "blank-first"})
    void mirroredAndFlippedTablesAgreeWithLinearConflictOnTheFifteenPuzzle(String goal) {
        Problem any = fewest.problem("sliding", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", Options.of("goal", goal));
        Problem solved = any.startingAt(any.goals().orElseThrow().get(0));
        Random random = new Random(4);
        for (int boards = 0; boards < 10; boards++) {
            Problem problem = solved.startingAt(walk(solved, 50, random));
            Result plain = fewest.solve(
                    problem, Request.defaults().withHeuristic("linear-conflict").withThreads(1));
            Result tabled = fewest.solve(
                    problem, Request.defaults().withHeuristic("pdb").withThreads(3));
            assertThat(tabled.distance()).hasValue(plain.distance().orElseThrow());
        }
    }

    @ParameterizedTest
    @CsvSource({"2,2", "2,3", "3,2", "2,4", "3,3", "3,4", "4,3", "4,4", "4,5", "2,10"})
    void steppersMakeThePlainMoves(int rows, int columns) {
        Random random = new Random(rows * 17L + columns);
        Problem problem = solvedAtRandomGoal(rows, columns, random);
        for (Encoder encoder : problem.encoders()) {
            encoder.bind(problem, Options.none()).ifPresent(codec -> {
                for (int boards = 0; boards < 200; boards++) {
                    assertSteps(problem, codec, walk(problem, 200 + boards, random));
                }
            });
        }
    }

    @Test
    void aTableOfAllTheTilesIsTheTrueDistance() {
        Result result = fewest.solve(
                fewest.problem("sliding", "8 6 7/2 5 4/3 0 1"),
                Request.defaults().withEngine("astar").withHeuristic("pdb"));
        assertThat(result.distance()).hasValue(31);
        assertThat(result.work().expanded()).isEqualTo(31);
    }

    @Test
    void linearConflictCountsTilesNotPairs() {
        Problem problem = fewest.problem("sliding", "3 8 1/6 5 4/0 2 7");
        assertThat(problem.heuristics().get(1).toGoal(null).estimate(problem.start()))
                .isLessThanOrEqualTo(26);
        assertThat(distance(problem, Request.defaults().withHeuristic("linear-conflict")))
                .isEqualTo(26);
    }

    @Test
    @Tag("release")
    void anEasyBoardBuildsNothingAndAHardOneBuildsTheSmallTables(@TempDir Path empty) {
        Fewest fresh = Fewest.builder().cache(empty).build();
        Result easy = fresh.solve(fresh.problem("sliding", "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12"));
        assertThat(easy.work().heuristic()).hasValue("linear-conflict");
        assertThat(empty).isEmptyDirectory();
        Result hard = fresh.solve(
                fresh.problem("sliding", "15 14 8 12/10 11 9 13/2 6 5 1/7 3 0 4"),
                Request.defaults().withMaxExpanded(6_000_000));
        assertThat(hard.work().heuristic()).as(hard.toString()).hasValue("pdb");
    }

    @Test
    void exploringDoesNotOpenALargeTable(@TempDir Path folder) {
        Fewest builder = Fewest.builder().cache(folder).build();
        builder.solve(builder.problem("sliding", "412/503"), Request.defaults().withHeuristic("pdb-large"));
        Fewest explorer = Fewest.builder().cache(folder).build();
        Problem problem = explorer.problem("sliding", "412/503");
        explorer.explore(problem, Scope.fromStart(), Request.defaults());
        // A table that had been opened would stay usable without its file.
        assertThat(explorer.tables().clear()).isNotEmpty();
        Problem largeOnly = problem.toBuilder()
                .heuristics(List.of(problem.heuristics().get(3)))
                .build();
        assertThat(explorer.solve(largeOnly).work().heuristic().orElse("none")).isEqualTo("none");
    }

    private static void assertSteps(Problem problem, Codec codec, int[] state) {
        long[] code = new long[1];
        codec.encode(state, code, 0);
        long[] children = new long[4];
        int[] ids = new int[4];
        Moves plain = new Moves(problem.rules()).from(state);
        assertThat(codec.stepper().orElseThrow().step(code[0], children, ids)).isEqualTo(plain.size());
        int[] child = new int[state.length];
        for (int index = 0; index < plain.size(); index++) {
            codec.decode(children, index, child);
            assertThat(child).isEqualTo(plain.state(plain.indexOf(ids[index])));
        }
    }

    private static long distance(Problem problem, Request request) {
        Result result = fewest.solve(problem, request);
        assertThat(result.status()).as(result.toString()).isEqualTo(Status.SOLVED);
        return result.distance().orElseThrow();
    }

    private static Problem solvedAtRandomGoal(int rows, int columns, Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
        Collections.shuffle(tiles, random);
        String board = new Size(rows, columns)
                .print(tiles.stream().mapToInt(tile -> tile).toArray());
        return fewest.problem("sliding", board, Options.of("goal", board).with("size", rows + "x" + columns));
    }

    private static int[] walk(Problem problem, int steps, Random random) {
        int[] state = problem.start();
        Moves moves = new Moves(problem.rules());
        int undoing = -1;
        for (int step = 0; step < steps && moves.from(state).size() > 0; step++) {
            int index = random.nextInt(moves.size());
            if (moves.move(index) == undoing) {
                index = (index + 1) % moves.size();
            }
            undoing = SlidingRules.inverse(moves.move(index));
            state = moves.state(index).clone();
        }
        return state;
    }
}
