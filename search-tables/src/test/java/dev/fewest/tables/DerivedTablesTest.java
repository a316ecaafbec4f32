package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The heuristics and encoders that are derived from random rules. {@code -Dfewest.seeds=N} tries more. */
class DerivedTablesTest {
    private static final List<Problem> PROBLEMS = RandomRules.problems(Integer.getInteger("fewest.seeds", 8));

    private Fewest fewest;

    @BeforeEach
    void useAnEmptyCache(@TempDir Path cache) {
        fewest = Fewest.builder().cache(cache).build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"near-goal", "patterns"})
    void heuristicKeepsTheLaws(String name) {
        Checks.heuristic(fewest.catalog().heuristic(name), plan().withInstances(RandomRules.problems(2)))
                .assertPassed();
    }

    @Tag("release")
    @ParameterizedTest
    @ValueSource(strings = {"near-goal", "patterns"})
    void heuristicKeepsTheLawsOnMoreRules(String name) {
        Checks.heuristic(fewest.catalog().heuristic(name), plan()).assertPassed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bits", "coordinates"})
    void encoderKeepsTheLaws(String name) {
        Checks.encoder(fewest.catalog().encoder(name), plan()).assertPassed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"near-goal", "patterns"})
    void searchesWithTheHeuristicAgreeWithTheReference(String name) {
        int compared = 0;
        for (Problem problem : PROBLEMS) {
            Result truth = fewest.solve(
                    problem, Request.defaults().withEngine("reference").withoutPuzzleProofs());
            for (String engine : List.of("astar", "idastar")) {
                Request request = Request.defaults().withEngine(engine).withHeuristic(name);
                Result result =
                        fewest.solve(problem, request.withoutPuzzleProofs().withMaxExpanded(300_000));
                if (result.status() != Status.LIMIT && result.status() != Status.UNSUPPORTED) {
                    String what = engine + " on " + problem.source() + ": " + result.reason();
                    assertThat(result.status()).as(what).isEqualTo(truth.status());
                    assertThat(result.distance()).as(what).isEqualTo(truth.distance());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(PROBLEMS.size());
    }

    @Test
    void layersOnCoordinatesAreThoseOnBits() {
        int compared = 0;
        for (Problem problem : PROBLEMS) {
            var dense = fewest.explore(
                    problem, Scope.fromStart(), Request.defaults().withEncoder("coordinates"));
            if (dense.isComplete()) {
                assertThat(dense.layers())
                        .as(problem.source().text())
                        .isEqualTo(fewest.explore(
                                        problem,
                                        Scope.fromStart(),
                                        Request.defaults().withEncoder("bits"))
                                .layers());
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(PROBLEMS.size() / 4);
    }

    private CheckPlan plan() {
        return CheckPlan.defaults().withHost(fewest).withInstances(PROBLEMS);
    }
}
