package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The installed {@code spark-bfs} on a real standalone cluster, whose executors start with none of Fewest's code. */
@Tag("spark")
@Execution(ExecutionMode.SAME_THREAD)
@Order(1)
class SparkClusterIT {
    private static final String BOTH_EXECUTORS = "spark.cores.max=2,spark.scheduler.minRegisteredResourcesRatio=1,"
            + "spark.scheduler.maxRegisteredResourcesWaitingTime=10min,spark.ui.enabled=false,"
            + "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    private static final List<String> PANCAKE_9 = List.of("explore", "pancake", "1 2 3 4 5 6 7 8 9");

    private static SparkCluster cluster;

    @TempDir
    Path scratch;

    @BeforeAll
    static void startCluster(@TempDir Path home) throws IOException {
        cluster = new SparkCluster(home, Launcher.INSTALLATION.resolve("plugins/spark-bfs/lib"));
        cluster.start();
    }

    @AfterAll
    static void stopCluster() {
        cluster.close();
    }

    @Test
    void slidingHasTheLayersOfBfs() {
        List<String> command = List.of("explore", "sliding", "0 1 2/3 4 5");
        Finished run = assertLayersOfBfs(command, onCluster(command, "").await());
        assertThat(run.field("states")).isEqualTo("360");
        assertThat(run.err()).doesNotContain("fewest:");
    }

    @Test
    void soHasAPuzzleThatReadsAFile() throws IOException {
        Random random = new Random(1);
        List<String> words = new ArrayList<>(List.of("aaaa", "baaa", "abaa", "aaba", "aaab"));
        for (int count = 0; count < 2000; count++) {
            words.add(random.ints(4, 'a', 'm').mapToObj(Character::toString).collect(Collectors.joining()));
        }
        Files.write(scratch.resolve("words.txt"), words);
        List<String> command = List.of("explore", "word-ladder", "aaaa aaab", "--words", "words.txt");
        Finished run = assertLayersOfBfs(command, onCluster(command, "").await());
        assertThat(Long.parseLong(run.field("states"))).isGreaterThan(1000);
    }

    @Test
    void oneWayGraphsAreSolvedInOneApplication() throws IOException {
        Files.writeString(scratch.resolve("graphs.csv"), """
                instance,expected
                S>A A>B B>S B>C C>G G>S,4
                S>A A>S G>A,-1
                S>G,1
                """);
        Finished run = onCluster(List.of("solve", "graph", "--file", "graphs.csv", "--start", "S", "--goal", "G"), "")
                .await()
                .expectExit(0);
        assertThat(run.out()).hasLineCount(3).contains("[\"S\",\"A\",\"B\",\"C\",\"G\"]");
    }

    @Test
    void theLayersOutliveAnExecutor() {
        assertThat(pancakesWithKilled(1, "").err()).doesNotContain("begins again");
    }

    @Test
    void withACheckpointFolderTheyOutliveThemAll() {
        assertThat(pancakesWithKilled(2, ",spark.checkpoint.dir=" + scratch).err())
                .doesNotContain("begins again");
    }

    @Test
    void withoutOneTheSearchBeginsAgain() {
        assertThat(pancakesWithKilled(2, "").err()).contains("begins again");
    }

    private Finished pancakesWithKilled(int executors, String settings) {
        List<String> verbose =
                Stream.concat(PANCAKE_9.stream(), Stream.of("--verbose")).toList();
        try (Launcher.Running search = onCluster(verbose, settings)) {
            search.awaitLog("Layer 4:");
            List<ProcessHandle> running = cluster.executors();
            assertThat(running).hasSize(2);
            running.subList(0, executors).forEach(ProcessHandle::destroyForcibly);
            Finished run = assertLayersOfBfs(PANCAKE_9, search.await());
            assertThat(run.field("states")).isEqualTo("362880");
            assertThat(run.err()).contains("Lost executor");
            return run;
        }
    }

    private Finished assertLayersOfBfs(List<String> command, Finished onSpark) {
        Finished local = start(command, "--engine", "bfs").await().expectExit(0);
        assertThat(onSpark.expectExit(0).field("layers")).isEqualTo(local.field("layers"));
        return onSpark;
    }

    private Launcher.Running onCluster(List<String> command, String settings) {
        Launcher.waitUntil(
                "the last application's executors end",
                () -> cluster.executors().isEmpty());
        return start(
                command, "--engine", "spark-bfs", "--master", cluster.url(), "--spark-conf", BOTH_EXECUTORS + settings);
    }

    private Launcher.Running start(List<String> command, String... flags) {
        return SparkCluster.confined(Launcher.installed(scratch), scratch)
                .with("FEWEST_JAVA_OPTS", "-XX:TieredStopAtLevel=1")
                .start(Stream.of(command, List.of(flags), List.of("--format", "json"))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }
}
