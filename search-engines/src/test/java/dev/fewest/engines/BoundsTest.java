package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.Tables;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the engines that need not be optimal say of their answers. */
class BoundsTest {
    private static final int GRAPHS = Integer.getInteger("fewest.graphs", 500);

    @Test
    void noBoundIsFalseOnRandomGraphs() {
        List<Request> requests = List.of(
                weighted("1"), weighted("1.1"), weighted("3"), beam(1), beam(3), Toys.on("mm"), Toys.on("anytime"));
        for (int seed = 0; seed < GRAPHS; seed++) {
            Problem problem = Toys.randomGraph(seed);
            long cheapest =
                    Toys.FEWEST.solve(problem, Toys.on("reference")).distance().orElseThrow();
            for (Request request : requests) {
                Result whole = Toys.FEWEST.solve(problem, request.withoutPuzzleProofs());
                assertHonest(whole, cheapest);
                assertHonest(Toys.FEWEST.solve(problem, request.withMaxExpanded(seed % 12)), cheapest);
                if (whole.status() == Status.LIMIT) {
                    assertThat(whole.work().engine()).isEqualTo("beam");
                }
            }
        }
    }

    @Test
    void weightTradesCostForExpansions() {
        Problem trap = Toys.graph("S>A A>G:9 S>B B>C:3 C>G:3", "estimates", "A=1,B=6,C=3");
        assertThat(Toys.FEWEST.solve(trap, weighted("1")).distance()).hasValue(7);
        Result greedy = Toys.FEWEST.solve(trap, weighted("2"));
        assertThat(greedy.distance()).hasValue(10);
        assertThat(greedy.factor()).hasValue(2);
        assertThat(greedy.lowerBound()).hasValue(5);
    }

    @Test
    void aBeamThatDiesOutProvesNothing() {
        Problem lure = Toys.graph("S>A S>B B>C C>G", "estimates", "A=0,B=2,C=1");
        Result narrow = Toys.FEWEST.solve(lure, beam(1));
        assertThat(narrow.status()).isEqualTo(Status.LIMIT);
        assertThat(narrow.lowerBound()).hasValue(3);
        assertThat(Toys.FEWEST.solve(lure, beam(2)).distance()).hasValue(3);
    }

    @Test
    void anytimeAnswersEarlyAndClosesTheGap() {
        Problem.Builder builder = Toys.wheels(5, 6, 3, true);
        Heuristic wrongWheels = Heuristic.consistent(
                "wrong",
                state -> IntStream.of(state).filter(digit -> digit != 3).count());
        for (Problem problem :
                List.of(builder.build(), builder.heuristic(wrongWheels).build())) {
            Result early = Toys.FEWEST.solve(problem, Toys.on("anytime").withMaxExpanded(1000));
            Result later = Toys.FEWEST.solve(problem, Toys.on("anytime").withMaxExpanded(5000));
            Result whole = Toys.FEWEST.solve(problem, Toys.on("anytime"));
            assertThat(early.status()).isEqualTo(Status.SOLVED);
            assertThat(early.isOptimal()).isFalse();
            assertThat(later.lowerBound().orElseThrow())
                    .isGreaterThan(early.lowerBound().orElseThrow());
            assertThat(whole.isOptimal()).isTrue();
            assertThat(whole.distance()).hasValue(15);
        }
    }

    @Test
    void anytimeHasASolutionBeforeANamedHeuristicBuildsItsTables() {
        Heuristic wrongWheels = Heuristic.consistent(
                "wrong",
                state -> IntStream.of(state).filter(digit -> digit != 3).count());
        Heuristic tooLarge = new Heuristic() {
            @Override
            public String name() {
                return "large";
            }

            @Override
            public long setupWork() {
                return Heuristic.ONLY_WHEN_NAMED;
            }

            @Override
            public Estimator toGoal(Tables tables) {
                throw new OutOfMemoryError("Java heap space");
            }
        };
        Problem problem = Toys.wheels(9, 6, 3, true)
                .heuristic(wrongWheels)
                .heuristic(tooLarge)
                .build();
        Request named = Toys.on("anytime").withHeuristic("large");

        Result timed = Toys.FEWEST.solve(problem, named.withTimeout(Duration.ofHours(1)));
        assertThat(timed.status()).isEqualTo(Status.SOLVED);
        assertThat(timed.isOptimal()).isFalse();
        assertThat(Toys.FEWEST.solve(problem, named).status()).isEqualTo(Status.LIMIT);
    }

    private static void assertHonest(Result result, long cheapest) {
        String label = result + " on " + result.problem().source();
        assertThat(result.status()).as(label).isNotIn(Status.ERROR, Status.INVALID);
        if (result.status() == Status.UNSOLVABLE) {
            assertThat(cheapest).as(label).isEqualTo(-1);
        } else if (cheapest >= 0) {
            assertThat(result.lowerBound().orElse(0)).as(label).isLessThanOrEqualTo(cheapest);
            result.factor()
                    .ifPresent(factor -> assertThat((double) result.distance().orElseThrow())
                            .as(label)
                            .isLessThanOrEqualTo(factor * cheapest));
        }
    }

    private static Request weighted(String weight) {
        return Toys.on("wastar").withOptions(Options.of("weight", weight));
    }

    private static Request beam(int width) {
        return Toys.on("beam").withOptions(Options.of("width", Integer.toString(width)));
    }
}
