package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main jobs, through the packaged launcher. */
class InstallationIT {
    private static final String HARD_BOARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

    @TempDir
    Path scratch;

    @Test
    void everyEngineAgreesOnTheHeadlineLock() {
        Finished run = Launcher.installed(scratch)
                .run("crosscheck", "lock", "0202", "--deadends", "0201,0101,0102,1212,2002", "--format", "json")
                .expectExit(0);
        assertThat(run.field("verdict")).isEqualTo("agree");
        assertThat(run.field("distance")).isEqualTo("6");
        assertThat(run.out())
                .hasLineCount(1)
                .contains("\"bfs\"", "\"bibfs\"", "\"astar\"", "\"idastar\"", "\"bae\"", "\"reference\"");
        assertThat(run.out()).doesNotContain("spark-bfs");
    }

    @ParameterizedTest
    @CsvSource({
        "pancake, pancake, 3 1 2, 2",
        "twisty, pocket-cube, R U, 2",
        "word-ladder, word-ladder, cold cord, 1",
        "rush-hour, rush-hour, ooooooooooooAAoooooooooooooooooooooo, 1"
    })
    void dropInsNeedNoFlagAndAreNotOnTheClassPath(String name, String puzzle, String instance, String distance)
            throws IOException {
        Finished run = Launcher.installed(scratch)
                .run("solve", puzzle, instance, "--format", "json")
                .expectExit(0);
        assertThat(run.field("distance")).isEqualTo(distance);
        assertThat(run.err()).doesNotContainIgnoringCase("warn");
        assertThat(Launcher.INSTALLATION.resolve("plugins/" + name + ".jar")).isRegularFile();
        try (Stream<Path> jars = Files.list(Launcher.INSTALLATION.resolve("lib"))) {
            assertThat(jars.map(jar -> jar.getFileName().toString()))
                    .isNotEmpty()
                    .noneMatch(jar -> jar.contains(name));
        }
    }

    @Test
    void ctrlCPrintsALowerBoundAndExitsWith130() {
        Launcher fewest = Launcher.installed(scratch).interruptible();
        try (Launcher.Running search = fewest.start(
                "solve",
                "sliding",
                HARD_BOARD,
                "--engine",
                "idastar",
                "--heuristic",
                "manhattan",
                "--format",
                "json")) {
            // Starting takes a fraction of this much processor time, however busy the machine is.
            Launcher.waitUntil(
                    "the search is under way",
                    () -> !search.process().isAlive()
                            || search.process()
                                            .info()
                                            .totalCpuDuration()
                                            .orElse(Duration.ZERO)
                                            .toSeconds()
                                    >= 3);
            search.interrupt();
            Finished run = search.await().expectExit(130);
            assertThat(run.field("status")).isEqualTo("limit");
            assertThat(Long.parseLong(run.field("lowerBound"))).isBetween(1L, 80L);
        }
    }

    @Test
    void aSearchThatOutgrowsASmallHeapEndsAsALimit() {
        Finished run = Launcher.installed(scratch)
                .with("FEWEST_JAVA_OPTS", "-Xmx64m")
                .run("solve", "sliding", HARD_BOARD, "--engine", "bfs", "--format", "json")
                .expectExit(3);
        assertThat(run.field("status")).isEqualTo("limit");
        assertThat(Long.parseLong(run.field("lowerBound"))).isBetween(10L, 80L);
        assertThat(run.err()).doesNotContain("OutOfMemoryError");
    }
}
