package dev.fewest.pancake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PancakePuzzleTest {
    private static final Fewest FEWEST = Fewest.create();

    @Test
    void keepsTheLaws() {
        Checks.puzzle(new PancakePuzzle(), Source.of("1"), Source.of("1 0"), Source.of("4 6 2 5 1 3"))
                .assertPassed();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|0", "2 1|1", "3 1 2|2", "[2, 0, 1]|2", "1 3 2|3", "5 3 6 1 4 2|7"})
    void everyEngineAnswers(String stack, long flips) {
        for (String engine : List.of("auto", "bfs", "bibfs", "astar", "idastar", "bae", "reference")) {
            assertThat(FEWEST.solve(
                                    FEWEST.problem("pancake", stack),
                                    Request.defaults().withEngine(engine))
                            .distance())
                    .as(engine)
                    .hasValue(flips);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void twoEnginesAgreeOnStacksOf30(int seed) {
        List<String> stack = new ArrayList<>(
                IntStream.rangeClosed(1, 30).mapToObj(Integer::toString).toList());
        Collections.shuffle(stack, new Random(seed));
        Problem problem = FEWEST.problem("pancake", String.join(" ", stack));
        Result result = FEWEST.solve(problem);
        assertThat(result.isOptimal()).isTrue();
        assertThat(FEWEST.solve(problem, Request.defaults().withEngine("astar")).distance())
                .isEqualTo(result.distance());
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 10})
    void layersMatchThePublishedCounts(int height) throws IOException {
        Path table = Path.of(System.getProperty("fewest.data", "absent"), "layers.tsv");
        assumeTrue(Files.exists(table), "the published counts are not at " + table);
        PancakeRules rules = new PancakeRules(height, 1);
        List<Long> layers = FEWEST.explore(
                        FEWEST.problem("pancake", rules.print(rules.sorted())), Scope.fromStart(), Request.defaults())
                .layers();
        assertThat(Files.readAllLines(table))
                .contains("pancake-" + height + "\t" + layers.toString().replaceAll("[^0-9,]", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 2, pancake 3 is missing",
        "1 2 4, pancake 3 is missing",
        "'', 1 to 256 pancakes",
        "1 two, whole number"
    })
    void refusesWithTheCause(String stack, String cause) {
        assertThatThrownBy(() -> FEWEST.problem("pancake", stack))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void drawsTheStackOnItsPlate() {
        Problem problem = FEWEST.problem("pancake", "2 1");
        assertThat(problem.picture(problem.start()).orElseThrow().lines())
                .containsExactly(" (===)  2", "  (=)   1", "\\_____/");
    }
}
