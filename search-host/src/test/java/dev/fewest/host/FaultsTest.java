package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FaultsTest {
    private final Fewest fewest = Fewest.create();

    /** Its goal test runs the given code. */
    private static final class Haunted extends Ladder {
        private final Runnable ghost;

        Haunted(Runnable ghost) {
            this.ghost = ghost;
        }

        @Override
        public Problem parse(Source source) {
            return super.parse(source).toBuilder()
                    .goal(state -> {
                        ghost.run();
                        return false;
                    })
                    .build();
        }
    }

    private static Stream<Object[]> wrongAnswers() {
        return Stream.of(
                new Object[] {Outcome.solved(1), "move 1 (id 1) is not legal"},
                new Object[] {Outcome.solved(0, 0), "not a goal"},
                new Object[] {Outcome.solvedAlong(List.of()), "does not begin at the start"},
                new Object[] {Outcome.solvedAlong(List.of(new int[] {0}, new int[] {5})), "(to 5) is not legal"},
                new Object[] {Outcome.solvedAlong(List.of(new int[] {0}, new int[] {9, 9})), "(to [9, 9])"});
    }

    private Result solve(BiFunction<Problem, SearchContext, Outcome> script) {
        return fewest.solve(Ladder.at(0), Scripted.request(script).withMaxExpanded(10));
    }

    @ParameterizedTest
    @MethodSource("wrongAnswers")
    void aPathThatDoesNotReplayIsNeverShown(Outcome outcome, String reason) {
        Result result = solve((problem, context) -> outcome);

        assertThat(result.fault()).contains(Fault.WRONG_ANSWER);
        assertThat(result.reason()).contains("engine scripted", reason);
        assertThat(result.solution()).isEmpty();
        assertThat(result.distance()).isEmpty();
    }

    @Test
    void aBoundAboveTheEnginesOwnSolutionIsWrong() {
        Result result = solve((problem, context) -> {
            context.lowerBound(6);
            return Scripted.climb(problem, context);
        });

        assertThat(result.fault()).contains(Fault.WRONG_ANSWER);
    }

    @Test
    void aLimitPassedOffAsUnsolvableIsWrong() {
        Result result = solve((problem, context) -> {
            assertThatThrownBy(() -> context.meter().expand(11)).isInstanceOf(SearchStopped.class);
            return Outcome.unsolvable("nothing found");
        });

        assertThat(result.fault()).contains(Fault.WRONG_ANSWER);
    }

    @Test
    void anEngineThatThrowsOrAnswersNothingIsNamed() {
        Result threw = solve((problem, context) -> {
            throw new StackOverflowError();
        });

        assertThat(threw.fault()).contains(Fault.THREW);
        assertThat(threw.reason()).contains("engine scripted", "test-classes", "StackOverflowError");
        assertThat(solve((problem, context) -> null).reason()).contains("engine scripted");
    }

    @Test
    void anEngineThatThrowsWhenAskedAboutItselfFailsOnlyItsSearch() {
        SearchEngine touchy = new SearchEngine() {
            @Override
            public String name() {
                return "touchy";
            }

            @Override
            public boolean isOptimal() {
                throw new IllegalStateException("do not ask");
            }

            @Override
            public Outcome search(Problem problem, SearchContext context) {
                return Scripted.climb(problem, context);
            }
        };

        assertThat(fewest.solve(Ladder.at(0), Request.defaults().withEngine(touchy))
                        .reason())
                .contains("engine touchy", "do not ask");
    }

    @Test
    void aFullHeapIsALimit() {
        Result result = solve((problem, context) -> {
            throw new OutOfMemoryError();
        });

        assertThat(result.status()).isEqualTo(Status.LIMIT);
    }

    @Test
    void aPuzzleThatThrowsInASearchIsBlamedAndNotTheEngine() {
        Problem problem = new Haunted(List.of().iterator()::next).parse(Source.of("0"));

        assertThat(fewest.solve(problem, Scripted.request(Scripted::climb)).reason())
                .startsWith("puzzle ladder")
                .contains("FaultsTest.java:", "NoSuchElementException");
    }

    @Test
    @Tag("release")
    void aPuzzleThatHangsIsBlamedAndLeftBehind() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        Problem problem = new Haunted(release::join).parse(Source.of("5"));
        Request request = Scripted.request(Scripted::climb);
        try {
            Result result = fewest.solve(problem, request.withTimeout(Duration.ofMillis(1)));

            assertThat(result.fault()).contains(Fault.HUNG);
            assertThat(result.reason()).startsWith("puzzle ladder");
            assertThat(fewest.solve(Ladder.at(0), request).distance()).hasValue(5);
        } finally {
            release.complete(null);
        }
    }

    @Test
    void badInputAndABrokenPuzzleAreToldApart() {
        Ladder ladder = new Ladder();

        assertThatThrownBy(() -> fewest.problem(ladder, Source.of("six"))).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> fewest.problem(ladder, Source.of("1", Options.of("rungs", "3"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no option 'rungs'");
        assertThatThrownBy(() -> fewest.problem(ladder, Source.of("1 2")))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith("puzzle ladder");
    }

    @Test
    void anUnknownHeuristicOrEncoderIsInvalid() {
        Request request = Scripted.request(Scripted::climb);

        assertThat(List.of(request.withHeuristic("x"), request.withEncoder("x")))
                .allSatisfy(wrong ->
                        assertThat(fewest.solve(Ladder.at(0), wrong).status()).isEqualTo(Status.INVALID));
    }

    @ParameterizedTest
    @CsvSource({
        "up up, true, true, 2",
        "UP down Up up, true, true, 4",
        "up, true, false, 1",
        "up up up, false, false, 2"
    })
    void namedMovesAreReplayed(String moves, boolean legal, boolean solves, long cost) {
        Verification verification = fewest.verify(Ladder.at(3), List.of(moves.split(" ")));

        assertThat(verification.isLegal()).isEqualTo(legal);
        assertThat(verification.solves()).isEqualTo(solves);
        assertThat(verification.played().cost()).isEqualTo(cost);
    }
}
