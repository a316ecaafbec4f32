package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finders that take turns beside a prover which never finds anything itself. */
class ScheduleTest {
    private static final int[] DETOUR = {0, 1, 0, 0, 0, 0, 0};
    private static final int[] STRAIGHT = new int[Ladder.TOP];

    private final Fewest fewest = Fewest.create().withMaxMemory(1000);
    private final Cancellation cancellation = new Cancellation();

    private record Fixed(SearchContext context, long bound, boolean settles, List<SearchEngine> engines)
            implements Schedule {
        @Override
        public Outcome prove() {
            context.lowerBound(bound);
            while (true) {
                context.checkpoint();
            }
        }

        @Override
        public List<Finder> finders() {
            return engines.stream().map(engine -> new Finder(engine, () -> 1)).toList();
        }

        @Override
        public double finderShare(Duration elapsed) {
            return 0.9;
        }
    }

    private Request beside(long bound, boolean settles, SearchEngine... finders) {
        return Scripted.request((problem, context) -> context.run(new Fixed(context, bound, settles, List.of(finders))))
                .withThreads(1)
                .withCancellation(cancellation);
    }

    private static SearchEngine finding(int[]... solutions) {
        return new Scripted((problem, context) -> {
            for (int[] moves : solutions) {
                context.offer(Outcome.solved(moves));
            }
            return Outcome.stopped("nothing better", 0);
        });
    }

    @Test
    void theSearchEndsWhenTheBoundsMeetAndAListenerHearsOfEachBetterSolution() {
        List<Long> heard = new CopyOnWriteArrayList<>();
        Request request = beside(5, false, finding(DETOUR, DETOUR, STRAIGHT));

        Result result =
                fewest.solve(Ladder.at(0), request.withSolutionListener(solution -> heard.add(solution.cost())));

        assertThat(result.distance()).hasValue(5);
        assertThat(result.isOptimal()).isTrue();
        assertThat(heard).containsExactly(7L, 5L);
    }

    @ParameterizedTest
    @CsvSource({"false, LIMIT", "true, SOLVED"})
    void aStoppedSearchHasBothBoundsButADistanceOnlyIfItSettles(boolean settles, Status status) {
        Request request = beside(3, settles, finding(DETOUR)).withSolutionListener(solution -> cancellation.cancel());

        Result result = fewest.solve(Ladder.at(0), request);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.isOptimal()).isFalse();
        assertThat(result.lowerBound()).hasValue(3);
        assertThat(result.upperBound()).hasValue(7);
        assertThat(result.bestSolution().orElseThrow().moves()).startsWith("up", "down", "up");
        assertThat(result.distance().isPresent()).isEqualTo(settles);
        assertThat(result.solution().isPresent()).isEqualTo(settles);
    }

    @Test
    void aFinderThatNeverEndsOrRunsOutOfMemoryKeepsNoOtherFromItsTurn() {
        SearchEngine endless = new Scripted((problem, context) -> {
            while (true) {
                context.checkpoint();
            }
        });
        SearchEngine greedy = new Scripted((problem, context) -> {
            context.reserve(900);
            return Outcome.solved(1);
        });

        assertThat(fewest.solve(Ladder.at(0), beside(5, false, endless, greedy, finding(STRAIGHT)))
                        .distance())
                .hasValue(5);
    }

    @Test
    void aFindersFalsePathIsAnError() {
        Result result = fewest.solve(Ladder.at(0), beside(5, false, finding(new int[] {0, 0})));

        assertThat(result.falseClaim()).contains(Claim.PATH);
    }

    @Test
    void aKnownSolutionCountsOnlyIfItReplays() {
        Problem hinted =
                Ladder.at(3).toBuilder().knownSolution(List.of("up", "up")).build();
        Problem misled =
                Ladder.at(0).toBuilder().knownSolution(List.of("up", "up")).build();

        assertThat(fewest.solve(hinted, beside(2, false)).distance()).hasValue(2);
        assertThat(fewest.solve(misled, beside(5, false, finding(STRAIGHT))).distance())
                .hasValue(5);
    }
}
