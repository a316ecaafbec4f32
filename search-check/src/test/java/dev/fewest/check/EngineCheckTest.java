package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.check.Searches.Bug;
import dev.fewest.check.Searches.Style;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.GraphPuzzle;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EngineCheckTest {
    private static final CheckPlan BRIEF = CheckPlan.defaults().withCases(40);

    @Test
    void theReferenceEnginePasses() {
        CheckReport report = Checks.engine(new ReferenceEngine(), BRIEF);
        report.assertPassed();
        assertThat(report.laws())
                .containsKeys("optimal", "expansion-limit", "time-limit", "cancellation", "memory-limit", "threads");
    }

    @ParameterizedTest
    @EnumSource
    void rightEnginesOfEveryStylePass(Style style) {
        Checks.engine(new Searches(style, Bug.NONE), BRIEF).assertPassed();
    }

    @ParameterizedTest
    @CsvSource({
        "BIDIRECTIONAL, FIRST_CONTACT, optimal",
        "BIDIRECTIONAL, SUCCESSORS_AS_PREDECESSORS, unsolvable|replays",
        "BIDIRECTIONAL, FIRST_GOAL_ONLY, optimal|unsolvable",
        "BIDIRECTIONAL, COSTS_IGNORED, optimal",
        "A_STAR, GOAL_TEST_ON_GENERATION, optimal",
        "A_STAR, NO_REOPENING, optimal",
        "A_STAR, NO_DECREASE_KEY, optimal",
        "A_STAR, INT_COSTS, optimal",
        "A_STAR, DEAD_END_OVERFLOW, runs",
        "A_STAR, HASH_AS_IDENTITY, optimal|unsolvable|replays",
        "A_STAR, FIRST_WORD_ONLY, optimal|unsolvable|replays",
        "A_STAR, LIMIT_AS_UNSOLVABLE, unsolvable",
        "A_STAR, MEMORY_AS_UNSOLVABLE, unsolvable",
        "A_STAR, INDEX_AS_MOVE_ID, replays",
        "A_STAR, START_NEVER_A_GOAL, optimal|unsolvable|replays",
        "A_STAR, BOUND_TOO_HIGH, lower-bound",
        "A_STAR, THROWS_WHEN_STUCK, runs",
        "ITERATIVE_DEEPENING, NO_CYCLE_CHECK, ends"
    })
    void catchesAWrongEngineOnASmallGraph(Style style, Bug bug, String laws) {
        CheckReport report = Checks.engine(new Searches(style, bug));
        Failure failure = report.failures().stream()
                .filter(found -> found.instance().isPresent())
                .findFirst()
                .orElseThrow(() -> new AssertionError(report));
        assertThat(failure.law()).matches(laws);
        assertThat(new GraphPuzzle().parse(failure.instance().orElseThrow()))
                .satisfies(problem ->
                        assertThat(StateGraph.connected(problem, 1_000).size()).isLessThanOrEqualTo(12));
        assertThat(failure.command()).matches("fewest (solve|crosscheck) graph .*");
        assertThatThrownBy(report::assertPassed).hasMessageContaining(failure.statement());
    }

    @ParameterizedTest
    @CsvSource({
        "NO_METER, expansion-limit time-limit cancellation",
        "NO_RESERVING, memory-limit",
        "KEEPS_STATE, stateless",
        "DECLINES_ALL, takes-a-case"
    })
    void catchesWhatNoSingleSmallGraphShows(Bug bug, String laws) {
        assertThat(Checks.engine(new Searches(Style.A_STAR, bug), BRIEF).failures())
                .extracting(Failure::law)
                .contains(laws.split(" "));
    }

    @Test
    void catchesAWrongExplorerAndAWrongCount() {
        Explorer startOnly = (problem, scope, context, layers) -> layers.add(1, List.of(problem.start()));
        assertThat(Checks.engine(withAbilities(startOnly, null), BRIEF).failures())
                .extracting(Failure::law)
                .containsExactly("explorer");
        SolutionFinder alwaysOne = (problem, distance, context) -> new SolutionFinder.Solutions() {
            @Override
            public BigInteger count() {
                return BigInteger.ONE;
            }

            @Override
            public void forEach(Consumer<int[]> action) {
                action.accept(
                        new ReferenceEngine().search(problem, context).moves().orElseThrow());
            }
        };
        assertThat(Checks.engine(withAbilities(null, alwaysOne), BRIEF).failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.detail()).contains("it counts 1 solutions, but"));
    }

    @Test
    void itsOwnProblemsRebuildFromTheirSources() {

        Checks.puzzle(new VectorPuzzle(), Source.of("2 3 / 0 0 / 1 2"), Source.of("/ 0 1 2 / 2 1 0"))
                .assertPassed();
    }

    private static SearchEngine withAbilities(Explorer explorer, SolutionFinder finder) {
        return new SearchEngine() {
            @Override
            public String name() {
                return "able";
            }

            @Override
            public boolean isOptimal() {
                return true;
            }

            @Override
            public Outcome search(Problem problem, SearchContext context) {
                return new ReferenceEngine().search(problem, context);
            }

            @Override
            public Optional<Explorer> explorer() {
                return Optional.ofNullable(explorer);
            }

            @Override
            public Optional<SolutionFinder> solutionFinder() {
                return Optional.ofNullable(finder);
            }
        };
    }
}
