package dev.fewest.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs Spark in local mode; the tests of the dist module run it on a cluster. */
class SparkBfsTest {
    private static final Request ON_SPARK =
            Request.defaults().withEngine(new SparkBfs()).withOptions(Options.of("partitions", "3"));

    private final Fewest fewest = Fewest.create();

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void solvesAndExploresWithAnyAbilities(boolean reversible, boolean listed) {
        for (int seed = 1; seed <= 3; seed++) {
            Maze maze = Maze.random(seed, reversible);
            Problem problem = maze.problem(reversible, listed);
            List<Set<Integer>> layers = maze.layersFromStart();
            assertLayers(fewest.explore(problem, Scope.fromStart(), ON_SPARK), layers);
            assertLayers(fewest.explore(problem, Scope.fromGoal(), ON_SPARK), maze.layersFromGoals(!listed));

            int distance = IntStream.range(0, layers.size())
                    .filter(depth -> !Collections.disjoint(layers.get(depth), maze.goals()))
                    .findFirst()
                    .orElse(-1);
            Result result = fewest.solve(problem, ON_SPARK);
            assertThat(result.status()).as(result.reason()).isEqualTo(distance < 0 ? Status.UNSOLVABLE : Status.SOLVED);
            assertThat(result.distance().orElse(-1)).isEqualTo(distance);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 4 1 2/5 0 3, 5", "20, 3 2 4/1 5 0, 14"})
    void findsThePathThoughMostLayersWereDropped(long statesInATrail, String board, long distance) {
        Result result =
                fewest.solve(fewest.problem("sliding", board), ON_SPARK.withEngine(new SparkBfs(statesInATrail)));
        assertThat(result.distance()).as(result.reason()).hasValue(distance);
    }

    @Test
    void stopsAtTheDeepestLayerWanted() {
        Exploration found = fewest.explore(
                fewest.problem("sliding", "1 2 3/4 5 0"), Scope.fromStart().withMaxDepth(3), ON_SPARK);
        assertThat(found.isComplete()).isTrue();
        assertThat(found.layers()).containsExactly(1L, 2L, 3L, 5L);
        assertThat(found.work().expanded()).isEqualTo(6);
        assertThat(found.work().generated()).isEqualTo(15);
    }

    @Test
    void aLimitLeavesALowerBound() {
        Result result = fewest.solve(
                fewest.problem("sliding", "0 5 4/3 2 1"),
                ON_SPARK.withoutPuzzleProofs().withMaxExpanded(6));
        assertThat(result.status()).isEqualTo(Status.LIMIT);
        assertThat(result.lowerBound()).hasValue(4);
    }

    @Test
    void cancellingEndsTheRunningJob() {
        Cancellation stop = new Cancellation();
        CountDownLatch ended = new CountDownLatch(1);
        Problem stuck = Maze.random(1, false).problem(false, false).toBuilder()
                .goal(state -> {
                    stop.cancel();
                    while (ended.getCount() > 0) {
                        Waits.pause();
                    }
                    return false;
                })
                .build();
        Result result = fewest.solve(stuck, ON_SPARK.withCancellation(stop));
        ended.countDown();
        assertThat(result.reason()).contains("cancelled");
    }

    @Test
    void whatThePuzzleThrowsIsReportedInOneLine() {
        Problem broken = Maze.random(1, false).problem(false, false).toBuilder()
                .goal(state -> {
                    throw new ArithmeticException("no such thing");
                })
                .build();
        Result result = fewest.solve(broken, ON_SPARK);
        assertThat(result.status()).isEqualTo(Status.ERROR);
        assertThat(result.reason()).hasLineCount(1).endsWith("ArithmeticException: no such thing");
    }

    @Test
    void aCheckpointFolderIsUsedAndLeftEmpty(@TempDir Path folder) throws IOException {
        Request request = ON_SPARK.withOptions(Options.of("spark-conf", "spark.checkpoint.dir=" + folder));
        assertThat(fewest.solve(fewest.problem("sliding", "4 1 2/5 0 3"), request)
                        .distance())
                .hasValue(5);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).hasSize(2).allMatch(Files::isDirectory);
        }
    }

    @ParameterizedTest
    @CsvSource({"nowhere, Could not parse Master URL", "spark://127.0.0.1, write spark://HOST:PORT"})
    void aBadMasterIsBadInput(String master, String complaint) {
        Result result = fewest.solve(
                fewest.problem("sliding", "4 1 2/5 0 3"), ON_SPARK.withOptions(Options.of("master", master)));
        assertThat(result.status()).isEqualTo(Status.INVALID);
        assertThat(result.reason()).hasLineCount(1).contains(complaint);
    }

    private static void assertLayers(Exploration found, List<Set<Integer>> expected) {
        assertThat(found.isComplete()).as(found.reason()).isTrue();
        assertThat(found.layers())
                .isEqualTo(expected.stream().map(layer -> (long) layer.size()).toList());
        if (!expected.isEmpty()) {
            assertThat(found.farthest()).map(Maze::node).hasSameElementsAs(expected.get(expected.size() - 1));
        }
    }
}
