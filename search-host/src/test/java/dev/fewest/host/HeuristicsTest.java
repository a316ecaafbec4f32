package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Which heuristics an engine is offered, and when they are touched. */
class HeuristicsTest {
    private final List<String> touched = new ArrayList<>();
    private final Fewest fewest = Fewest.builder().plugin(new LowRungs()).build();
    private final Problem problem = Ladder.at(0).toBuilder()
            .heuristic(Heuristic.consistent("own", state -> 0))
            .heuristic(new Costly())
            .build();

    private final class Costly implements Heuristic {
        @Override
        public String name() {
            return "costly";
        }

        @Override
        public Estimator toGoal(Tables tables) {
            touched.add("built");
            return state -> 0;
        }

        @Override
        public long setupWork() {
            return Heuristic.ONLY_WHEN_NAMED;
        }

        @Override
        public boolean isReady(Tables tables) {
            touched.add("looked for");
            return false;
        }
    }

    private final class LowRungs implements HeuristicProvider {
        @Override
        public String name() {
            return "low-rungs";
        }

        @Override
        public Optional<Heuristic> bind(Problem problem, Options options) {
            touched.add("bound");
            return problem.start()[0] < 2 ? Optional.of(Heuristic.consistent("x", state -> 0)) : Optional.empty();
        }
    }

    private List<String> offered(Problem asked, Request request) {
        return fewest.run(
                        "test",
                        asked,
                        request,
                        (offered, context) -> offered.heuristics().stream()
                                .map(Heuristic::name)
                                .toList())
                .value()
                .orElseThrow();
    }

    @Test
    void anEngineIsShownTheNamedHeuristicElseThePuzzlesElseAProviders() {
        Request request = Request.defaults();

        assertThat(offered(problem, request)).containsExactly("own");
        assertThat(offered(problem, request.withHeuristic("low-rungs"))).containsExactly("low-rungs");
        assertThat(offered(problem, request.withHeuristic("none"))).isEmpty();
        assertThat(offered(Ladder.at(0), request)).containsExactly("low-rungs");
        assertThat(offered(Ladder.at(0), request.withoutDerivedHeuristics())).isEmpty();
    }

    @Test
    void noTableIsTouchedForAnEngineThatAsksForNoHeuristic() {
        assertThat(fewest.solve(problem, Scripted.request(Scripted::climb)).distance())
                .hasValue(Ladder.TOP);
        assertThat(touched).containsExactly("bound");
    }

    @Test
    void anEngineThatTakesOnlyWhatIsReadyTakesTheOneThatIsNamed() {
        Request readyOnly = Scripted.request((offered, context) -> {
            offered.heuristics().stream()
                    .filter(heuristic -> heuristic.isReady(context.tables()))
                    .forEach(heuristic -> heuristic.toGoal(context.tables()));
            return Scripted.climb(offered, context);
        });

        assertThat(fewest.solve(problem, readyOnly.withHeuristic("costly"))
                        .work()
                        .heuristic())
                .contains("costly");
        assertThat(touched).containsExactly("built");
    }

    @Test
    void aNameThatIsUnknownOrDoesNotApplyIsRefused() {
        Request climb = Scripted.request(Scripted::climb);
        Result unknown = fewest.solve(problem, climb.withHeuristic("nope"));

        assertThat(unknown.status()).isEqualTo(Status.INVALID);
        assertThat(unknown.reason()).endsWith("own, costly, low-rungs, none");
        assertThat(fewest.solve(Ladder.at(3), climb.withHeuristic("low-rungs")).status())
                .isEqualTo(Status.UNSUPPORTED);
    }
}
