package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.CheckReport;
import dev.fewest.check.Checks;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every registered engine, so that a new one cannot be left out. */
class EngineLawsTest {
    private static final List<Problem> GRAPHS =
            LongStream.range(0, 400).mapToObj(Toys::randomGraph).toList();

    private static final Predicate<Problem> UNIT_COSTS =
            problem -> problem.rules().unitCosts();
    private static final Predicate<Problem> TWO_ENDED =
            problem -> problem.goals().isPresent() && problem.predecessors().isPresent();

    /** What an engine may insist on. One that is not here must take every graph. */
    private static final Map<String, Predicate<Problem>> NEEDS =
            Map.of("bfs", UNIT_COSTS, "bibfs", UNIT_COSTS.and(TWO_ENDED), "bae", TWO_ENDED, "mm", TWO_ENDED);

    static Stream<String> engines() {
        return ServiceLoader.load(SearchEngine.class).stream()
                .map(provider -> provider.get().name());
    }

    @ParameterizedTest
    @MethodSource("engines")
    @Tag("release")
    void passesTheEngineCheck(String name) {
        CheckReport report = Checks.engine(
                Toys.FEWEST.catalog().engine(name),
                CheckPlan.defaults().withHost(Toys.FEWEST).withCases(100));
        report.assertPassed();
        assertThat(report.laws().get("replays")).isGreaterThan(100);
    }

    /** The other tests accept {@code unsupported}, so an engine could pass them by declining what is hard. */
    @ParameterizedTest
    @MethodSource("engines")
    void declinesOnlyGraphsThatLackWhatItNeeds(String name) {
        List<Problem> declined = GRAPHS.stream()
                .map(graph -> Toys.FEWEST.solve(graph, Toys.on(name).withoutPuzzleProofs()))
                .filter(result -> result.status() == Status.UNSUPPORTED)
                .map(Result::problem)
                .toList();
        assertThat(declined).noneMatch(NEEDS.getOrDefault(name, problem -> true));
        assertThat(declined.size()).as("graphs that %s declined", name).isLessThan(GRAPHS.size() * 3 / 4);
    }
}
