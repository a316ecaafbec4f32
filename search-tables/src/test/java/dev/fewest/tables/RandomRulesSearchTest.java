package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import org.junit.jupiter.api.Test;

/** Every optimal engine on random rules, against {@code reference}. {@code -Dfewest.seeds=N} tries more. */
class RandomRulesSearchTest {
    @Test
    void everyEngineAgreesWithTheReference() {
        Fewest fewest = Fewest.create();
        Request request = Request.defaults().withThreads(1).withMaxExpanded(300_000);
        int compared = 0;
        for (Problem problem : RandomRules.problems(Integer.getInteger("fewest.seeds", 8))) {
            Result truth = fewest.solve(problem, request.withEngine("reference").withoutPuzzleProofs());
            assertThat(truth.status()).isIn(Status.SOLVED, Status.UNSOLVABLE);
            for (SearchEngine engine : fewest.catalog().engines()) {
                if (!engine.isOptimal() || engine.objection(problem).isPresent()) {
                    continue;
                }
                Result result = fewest.solve(problem, request.withEngine(engine.name()));
                if (result.status() != Status.LIMIT) {
                    String name = engine.name() + " on " + problem.source() + ": " + result.reason();
                    assertThat(result.status()).as(name).isEqualTo(truth.status());
                    assertThat(result.distance()).as(name).isEqualTo(truth.distance());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(100);
    }
}
