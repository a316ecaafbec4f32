package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.internal.run.Threads;
import java.time.Duration;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private final Fewest fewest = Fewest.create().withMaxMemory(1000);

    private static Outcome endless(Problem problem, SearchContext context) {
        context.lowerBound(3);
        while (true) {
            context.meter().expand();
        }
    }

    private Result solve(Request request) {
        return fewest.solve(Ladder.at(0), request);
    }

    @ParameterizedTest
    @CsvSource({"0, LIMIT, 0", "4, LIMIT, 4", "5, SOLVED, 5"})
    void theLimitOnExpansionsIsExact(int limit, Status status, long bound) {
        Result result = solve(Scripted.request(Scripted::climb).withMaxExpanded(limit));

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.work().expanded()).isEqualTo(limit);
        assertThat(result.lowerBound()).hasValue(bound);
    }

    @Test
    void threadsTogetherNeverPassTheLimitOnExpansions() {
        Request request = Scripted.request((problem, context) -> {
            context.parallel(4, () -> task -> endless(problem, context));
            return Outcome.unsolvable("never");
        });

        Result result = solve(request.withThreads(4).withMaxExpanded(100_000));

        assertThat(result.stopReason()).contains(StopReason.EXPANSIONS);
        assertThat(result.work().expanded()).isBetween(1L, 100_000L);
    }

    @Test
    void runningOutOfTimeIsALimitWithItsBound() {
        Result result = solve(Scripted.request(LimitsTest::endless).withTimeout(Duration.ofMillis(30)));

        assertThat(result.status()).isEqualTo(Status.LIMIT);
        assertThat(result.reason()).contains("30ms");
        assertThat(result.stopReason()).contains(StopReason.TIME);
        assertThat(result.lowerBound()).hasValue(3);
        assertThat(result.distance()).isEmpty();
    }

    @Test
    void aListenerSeesProgressAndMayCancel() {
        Cancellation cancellation = new Cancellation();
        AtomicLong seenBound = new AtomicLong();

        Result result = solve(Scripted.request(LimitsTest::endless)
                .withCancellation(cancellation)
                .withProgress(progress -> {
                    seenBound.set(progress.lowerBound());
                    cancellation.cancel();
                }));

        assertThat(result.reason()).contains("cancelled");
        assertThat(seenBound).hasValue(3);
    }

    @Test
    void memoryIsRefusedPastThePoolAndComesBackAfterEachSearch() {
        Function<Integer, Result> reserving = bytes -> solve(Scripted.request((problem, context) -> {
            context.reserve(400);
            context.release(5000);
            context.reserve(bytes);
            return Scripted.climb(problem, context);
        }));

        assertThat(reserving.apply(1000).status()).isEqualTo(Status.SOLVED);
        assertThat(reserving.apply(1001).stopReason()).contains(StopReason.MEMORY);
        assertThat(reserving.apply(1000).status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void aSearchThatANeighbourStarvedIsRunAgainAlone() {
        CompletableFuture<Void> holding = new CompletableFuture<>();
        CompletableFuture<Void> refused = new CompletableFuture<>();
        AtomicInteger attempts = new AtomicInteger();
        Request greedy = Scripted.request((problem, context) -> {
            context.reserve(800);
            holding.complete(null);
            refused.join();
            return Scripted.climb(problem, context);
        });
        CompletableFuture<Result> neighbour = CompletableFuture.supplyAsync(() -> solve(greedy), Threads.POOL);
        holding.join();

        Result starved = solve(Scripted.request((problem, context) -> {
            attempts.incrementAndGet();
            try {
                context.reserve(800);
            } finally {
                refused.complete(null);
            }
            return Scripted.climb(problem, context);
        }));

        assertThat(starved.distance()).hasValue(5);
        assertThat(attempts).hasValue(2);
        assertThat(neighbour.join().distance()).hasValue(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStarvedSearchInsideAToolsWorkEndsAndLeavesTheHostUsable(boolean onAnotherThread) {
        Request needy = Scripted.request((problem, context) -> {
            context.reserve(800);
            return Scripted.climb(problem, context);
        });

        Completion<Result> tool = fewest.run("tool", Ladder.at(0), Request.defaults(), (problem, context) -> {
            context.reserve(800);
            return onAnotherThread
                    ? CompletableFuture.supplyAsync(() -> solve(needy), Threads.POOL)
                            .join()
                    : solve(needy);
        });

        assertThat(tool.value().orElseThrow().stopReason()).contains(StopReason.MEMORY);
        assertThat(solve(needy).distance()).hasValue(5);
    }

    @Test
    void theSecondTryOfAStarvedSearchHasOnlyWhatIsLeftOfItsLimits() {
        Request needy = Scripted.request((problem, context) -> {
            context.meter().expand(6);
            context.reserve(800);
            return Scripted.climb(problem, context);
        });

        Completion<Result> tool = fewest.run("tool", Ladder.at(0), Request.defaults(), (problem, context) -> {
            context.reserve(800);
            return solve(needy.withMaxExpanded(10));
        });

        assertThat(tool.value().orElseThrow().stopReason()).contains(StopReason.EXPANSIONS);
    }

    @Test
    void aParallelLoopRunsEachTaskOnceOnNoMoreThreadsThanAllowed() {
        Queue<Integer> done = new ConcurrentLinkedQueue<>();
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Phaser firstThree = new Phaser(3);
        Request request = Scripted.request((problem, context) -> {
            context.parallel(1000, () -> task -> {
                if (task < 3) {
                    firstThree.arriveAndAwaitAdvance();
                }
                threads.add(Thread.currentThread());
                done.add(task);
            });
            return Scripted.climb(problem, context);
        });

        assertThat(solve(request.withThreads(3)).status()).isEqualTo(Status.SOLVED);
        assertThat(done).hasSize(1000).doesNotHaveDuplicates();
        assertThat(threads).hasSize(3);
    }

    @Test
    void theFirstFailureInAParallelLoopStopsTheOtherTasksAndIsTheOneReported() {
        Request request = Scripted.request((problem, context) -> {
            context.parallel(2, () -> task -> {
                if (task == 1) {
                    throw new IllegalStateException("the first failure");
                }
                endless(problem, context);
            });
            return Outcome.unsolvable("never");
        });

        assertThat(solve(request.withThreads(2)).reason()).contains("the first failure");
    }
}
