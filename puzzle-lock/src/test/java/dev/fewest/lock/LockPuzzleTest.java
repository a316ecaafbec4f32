package dev.fewest.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final List<String> ENGINES = List.of("auto", "bfs", "bibfs", "astar", "idastar", "bae", "reference");
    private static final String WALL = "8887 8889 8878 8898 8788 8988 7888 9888";

    private static Problem lock(String target, String deadends, int wheels, int digits) {
        return FEWEST.problem(
                "lock",
                target,
                Options.of("deadends", deadends).with("wheels", "" + wheels).with("digits", "" + digits));
    }

    @Test
    void keepsTheLaws() {
        Checks.puzzle(
                        new LockPuzzle(),
                        lock("202", "201 101 102 212", 3, 10).source(),
                        lock("314", "", 3, 5).source(),
                        lock("10110", "00100", 5, 2).source(),
                        lock("z", "z", 1, 36).source())
                .assertPassed();
    }

    @ParameterizedTest
    @CsvSource({
        "0202, 0201 0101 0102 1212 2002, 4, 10, 6",
        "0009, 8888, 4, 10, 1",
        "8888, 0000, 4, 10, -1",
        "0000, 0000, 4, 10, -1",
        "0001, 0001, 4, 10, -1",
        "0000, '', 4, 10, 0",
        "02, 01, 2, 5, 3",
        "5, 2 8, 1, 10, -1",
        "8888, " + WALL + ", 4, 10, -1",
        "111, 100 010 101, 3, 2, 3",
        "Zi, '', 2, 36, 19",
        "900000000000000000000000000002, 000000000000000000000000000001, 30, 10, 3"
    })
    void everyEngineAnswers(String target, String deadends, int wheels, int digits, long distance) {
        Problem problem = lock(target, deadends, wheels, digits);
        for (String engine : ENGINES) {
            for (Request request :
                    List.of(Request.defaults(), Request.defaults().withoutPuzzleProofs())) {
                Result result = FEWEST.solve(problem, request.withEngine(engine));
                assertThat(result.distance()).as(engine + ": " + result).hasValue(distance);
                assertThat(result.solution()
                                .map(solution -> solution.path().size())
                                .orElse(0))
                        .isEqualTo(distance + 1);
            }
        }
    }

    @Test
    void aDeadStartOrTargetIsTheReason() {
        assertThat(FEWEST.solve(lock("1234", "0000", 4, 10)).reason()).contains("the start 0000 is a deadend");
        assertThat(FEWEST.solve(lock("1234", "1234", 4, 10)).reason()).contains("the target 1234 is a deadend");
    }

    @Test
    void aWalledInTargetLeaves9991States() {
        assertThat(FEWEST.explore(lock("8888", WALL, 4, 10), Scope.fromStart(), Request.defaults())
                        .states())
                .isEqualTo(9991);
    }

    @Test
    void aLimitIsNotUnsolvable() {
        for (String engine : ENGINES) {
            Result result = FEWEST.solve(
                    lock("5555", "", 4, 10),
                    Request.defaults().withEngine(engine).withMaxExpanded(10));
            assertThat(result.status()).as(engine).isEqualTo(Status.LIMIT);
            assertThat(result.lowerBound().orElseThrow()).as(engine).isBetween(1L, 20L);
        }
    }

    @Test
    void tiesAreBrokenTowardsTheTarget() {
        Result result = FEWEST.solve(lock("5555", "", 4, 10), Request.defaults().withEngine("astar"));
        assertThat(result.distance()).hasValue(20);
        assertThat(result.work().expanded()).isLessThanOrEqualTo(21);
    }

    @ParameterizedTest
    @CsvSource({"0202, 0201 0101 0102 1212 2002, 10, 58", "5555, '', 10, 187723920384", "1111, '', 2, 24"})
    void tiedSolutionsAreCounted(String target, String deadends, int digits, BigInteger solutions) {
        assertThat(FEWEST.count(lock(target, deadends, 4, digits), Request.defaults())
                        .solutions())
                .hasValue(solutions);
    }

    @Test
    void movesAreNamedFromTheLeft() {
        assertThat(FEWEST.verify(lock("1009", "", 4, 10), List.of("1+", "4-")).solves())
                .isTrue();
        assertThat(FEWEST.verify(lock("11", "", 2, 2), List.of("1+", "2-")).solves())
                .isTrue();
    }

    @Test
    void deadendsComeFromAFileToo(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("dead.txt"), "# blocked\n0201\r\n\"0101\", 0102\n");
        Options options = Options.of("deadends-file", file.toString()).with("deadends", "1212,2002");
        assertThat(FEWEST.solve(FEWEST.problem("lock", "0202", options)).distance())
                .hasValue(6);
        assertThat(FEWEST.solve(FEWEST.problem("lock", "deadends = [], target = \"0202\"", options))
                        .distance())
                .hasValue(4);
    }

    @Property(tries = 200, seed = "1")
    void theStepperAgreesWithTheRules(
            @ForAll @IntRange(min = 1, max = 11) int wheels,
            @ForAll @IntRange(min = 2, max = 36) int digits,
            @ForAll long seed) {
        Random random = new Random(seed);
        Dial dial = new Dial(wheels, digits);
        int[] state = random.ints(wheels, -1, 2)
                .map(digit -> Math.floorMod(digit, digits))
                .toArray();
        int[] dead = state.clone();
        dead[random.nextInt(wheels)] = random.nextInt(2);
        Problem problem = lock(dial.print(state), dial.print(dead), wheels, digits);
        Codec codec = problem.encoders().get(0).bind(problem, Options.none()).orElseThrow();
        Stepper stepper = codec.stepper().orElseThrow();
        long[] codes = new long[stepper.maxMoves()];
        int[] ids = new int[codes.length];
        codec.encode(state, codes, 0);
        Moves moves = new Moves(problem.rules()).from(state);
        assertThat(stepper.step(codes[0], codes, ids)).isEqualTo(moves.size());
        for (int index = 0; index < moves.size(); index++) {
            codec.decode(codes, index, dead);
            assertThat(dead).isEqualTo(moves.state(moves.indexOf(ids[index])));
        }
    }

    @Test
    void randomLocksIncludeTrivialAndWalledInOnes() {
        Random random = new Random(1);
        List<Result> results = Stream.generate(
                        () -> new LockPuzzle().random(random, Options.none()).orElseThrow())
                .limit(200)
                .map(source -> FEWEST.solve(FEWEST.problem(new LockPuzzle(), source)))
                .toList();
        assertThat(results).map(result -> result.distance().orElseThrow()).contains(-1L, 0L, 1L, 10L);
        assertThat(results)
                .anyMatch(result ->
                        result.status() == Status.UNSOLVABLE && !result.reason().contains("deadend"));
    }
}
