package dev.fewest.sliding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeavyTilesTest {
    private static final Options HEAVY = Options.of("cost", "heavy");

    private final Fewest fewest;

    HeavyTilesTest(@TempDir Path cache) {
        fewest = Fewest.builder().cache(cache).build();
    }

    @Test
    void aMoveCostsItsTile() {
        assertThat(fewest.solve(fewest.problem("sliding", "4 1 2/5 0 3", HEAVY)).distance())
                .hasValue(5 + 4 + 1 + 2 + 3);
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

    private void checkLaws(CheckPlan plan) {
        List<Problem> boards = List.of(
                fewest.problem("sliding", "4 1 2/5 0 3", HEAVY),
                fewest.problem("sliding", "1 2/3 4/5 0", HEAVY.with("goal", "4 2/0 5/3 1")));
        Checks.puzzle(boards.get(0).puzzle(), plan.withInstances(boards)).assertPassed();
    }

    @Test
    void everyHeuristicFindsWhatTheReferenceDoes() {
        Problem problem = fewest.problem("sliding", "3 1 2/4 0 8/5 7 6", HEAVY.with("goal", "blank-first"));
        long cheapest = fewest.solve(problem, Request.defaults().withEngine("reference"))
                .distance()
                .orElseThrow();
        assertThat(cheapest).isPositive();
        for (String heuristic : List.of("manhattan", "linear-conflict", "pdb")) {
            for (String engine : List.of("astar", "idastar")) {
                assertThat(fewest.solve(
                                        problem,
                                        Request.defaults().withEngine(engine).withHeuristic(heuristic))
                                .distance())
                        .as("%s with %s", engine, heuristic)
                        .hasValue(cheapest);
            }
        }
    }
}
