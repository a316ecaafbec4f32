package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.engines.internal.finding.TableTrials;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems that are far too large to prove. Each search is stopped by the solution that the test waits for. */
class FindersTest {
    private static Result untilCost(Problem problem, Request request, long cost) {
        Cancellation enough = new Cancellation();
        return Toys.FEWEST.solve(
                problem,
                request.withCancellation(enough)
                        .withTimeout(Duration.ofMinutes(2))
                        .withSolutionListener(solution -> {
                            if (solution.cost() <= cost) {
                                enough.cancel();
                            }
                        }));
    }

    @Test
    void widthSolvesPlainRulesWhoseGoalIsOnlyATest() {
        Problem sorted = Toys.wheels(12, 10, 0, true)
                .start(3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8)
                .goal(state -> Arrays.stream(state).allMatch(digit -> digit == 7))
                .build();

        Result result = Toys.FEWEST.solve(sorted, Toys.on("width").withMaxExpanded(100_000));

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.isOptimal()).isFalse();
    }

    /** A walker on a ring of 40 cells, who may flip the lamp at every tenth cell. */
    private static Problem lamplighter() {
        Rules rules = new Rules() {
            @Override
            public Shape shape() {
                return Shape.of(40, 2, 2, 2, 2);
            }

            @Override
            public void moves(int[] state, Moves out) {
                out.add(0)[0] = (state[0] + 1) % 40;
                out.add(1)[0] = (state[0] + 39) % 40;
                if (state[0] % 10 == 0) {
                    out.add(2)[1 + state[0] / 10] ^= 1;
                }
            }
        };
        return Problem.builder(new Toys(), Source.of("lamps"), rules)
                .start(3, 0, 0, 0, 0)
                .goal(17, 1, 0, 1, 1)
                .reversible()
                .build();
    }

    @Test
    void widthSkipsAWalkersStepsInBothDirections() {
        for (SearchEngine engine : List.of(new WidthEngine(), new WidthFromGoals())) {
            Result result = Toys.FEWEST.solve(lamplighter(), Request.defaults().withEngine(engine));

            assertThat(result.status()).isEqualTo(Status.SOLVED);
            assertThat(result.work().expanded()).isLessThan(result.distance().orElseThrow());
        }
    }

    @Test
    void aTableIsTriedOnceIfItTellsMoreThanTheGuess() {
        Heuristic turns = Heuristic.consistent(
                "turns",
                state -> Arrays.stream(state)
                        .map(digit -> Math.min(Math.abs(digit - 4), 10 - Math.abs(digit - 4)))
                        .sum());
        Problem problem =
                Toys.wheels(14, 10, 4, true).heuristics(List.of(turns)).build();

        List<Boolean> found = Toys.FEWEST
                .run("test", problem, Request.defaults(), (prepared, context) -> {
                    TableTrials trials = new TableTrials(prepared, 14, context);
                    return List.of(
                            new TableTrials(prepared, 56, context).tryLatest().isPresent(),
                            trials.tryLatest().isPresent(),
                            trials.tryLatest().isPresent());
                })
                .value()
                .orElseThrow();

        assertThat(found).containsExactly(false, true, false);
    }

    @ParameterizedTest
    @CsvSource({"auto, LIMIT", "anytime, SOLVED"})
    void aStoppedSearchHasAShortSolutionAndABound(String engine, Status status) {
        Result result = untilCost(Toys.wheels(14, 10, 4, true).build(), Toys.on(engine), 60);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.upperBound().orElseThrow()).isBetween(56L, 60L);
        assertThat(result.lowerBound().orElseThrow()).isBetween(1L, 55L);
    }

    @Test
    void shorteningUndoesDetoursWhoseEndsLieFarApart() {
        // Each wheel first turns down, and much later back up through its start.
        int[] moves = IntStream.range(0, 4 * 10)
                .map(step -> 2 * (step % 10) + (step < 10 ? 1 : 0))
                .toArray();
        Problem problem = Toys.wheels(10, 10, 2, true).build();

        long cost = Toys.FEWEST
                .run("test", problem, Request.defaults().withMaxExpanded(20_000), (prepared, context) -> {
                    context.offer(Outcome.solved(moves));
                    assertThatThrownBy(() -> new Shortening().search(prepared, context))
                            .isInstanceOf(SearchStopped.class);
                    return context.upperBound();
                })
                .value()
                .orElseThrow();

        assertThat(cost).isEqualTo(20);
    }
}
