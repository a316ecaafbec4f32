package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The installed {@code spark-bfs} with no cluster. */
@Tag("spark")
class SparkLocalIT {
    @TempDir
    Path scratch;

    @Test
    void itPassesTheEngineCheck() {
        assertThat(fewest().run("check", "engine", "spark-bfs").expectExit(0).out())
                .contains("spark-bfs");
    }

    @Test
    void aCrossCheckThatNamesItAgreesQuietly() {
        Finished run = fewest().run(
                        "crosscheck",
                        "lock",
                        "0202",
                        "--deadends",
                        "0201,0101,0102,1212,2002",
                        "--engines",
                        "bfs,spark-bfs",
                        "--format",
                        "json")
                .expectExit(0);
        assertThat(run.field("verdict")).isEqualTo("agree");
        assertThat(run.err()).doesNotContain("fewest:");
    }

    @Test
    void otherCommandsLoadNothingOfSparks() {
        fewest().with("FEWEST_JAVA_OPTS", "-Xlog:class+load:file=classes.txt")
                .run("solve", "lock", "0202")
                .expectExit(0);
        assertThat(scratch.resolve("classes.txt"))
                .content()
                .contains("dev.fewest.app.Main")
                .doesNotContain("spark-bfs/lib");
    }

    @Test
    void ctrlCLeavesALowerBoundAndNoFiles() {
        try (Launcher.Running search = fewest().interruptible()
                .start(
                        "solve",
                        "sliding",
                        "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1",
                        "--engine",
                        "spark-bfs",
                        "--format",
                        "json",
                        "--verbose")) {
            search.awaitLog("Layer 18:");
            search.interrupt();
            Finished run = search.await().expectExit(130);
            assertThat(run.field("status")).isEqualTo("limit");
            assertThat(Long.parseLong(run.field("lowerBound"))).isBetween(18L, 80L);
            assertThat(scratch).isDirectoryNotContaining("glob:**/{spark,blockmgr}-*");
        }
    }

    @Test
    void itStartsUnderAUserIdThatHasNoName() {
        Launcher stranger = SparkCluster.confined(new Launcher(Path.of("sh"), scratch), scratch)
                .with("FEWEST_STARTUP_CACHE", "off")
                .with("FEWEST_JAVA_OPTS", "-XX:TieredStopAtLevel=1")
                .with("LAUNCHER", Launcher.INSTALLATION.resolve("bin/fewest").toString());
        String become = "chmod 777 . && setpriv --reuid 54321 --regid 54321 --clear-groups ";
        assumeTrue(
                stranger.run("-c", become + "test -x \"$LAUNCHER\"").exit() == 0,
                "this needs root, setpriv, and a checkout that others can read");
        Finished run = stranger.run("-c", become + "\"$LAUNCHER\" solve lock 0001 --engine spark-bfs --format json");
        assertThat(run.expectExit(0).field("distance")).isEqualTo("1");
    }

    @Test
    void aClosedPortIsAClearError() {
        assertUnreachable(SparkCluster.freePort(), "refused");
    }

    @Test
    void soIsAPortThatNeverAnswers() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getByName(SparkCluster.LOOPBACK))) {
            assertUnreachable(silent.getLocalPort(), "no answer");
        }
    }

    private void assertUnreachable(int port, String why) {
        String master = "spark://" + SparkCluster.LOOPBACK + ":" + port;
        Finished run = fewest().run(
                        "solve",
                        "lock",
                        "0202",
                        "--engine",
                        "spark-bfs",
                        "--master",
                        master,
                        "--spark-conf",
                        "spark.ui.enabled=false",
                        "--format",
                        "json")
                .expectExit(2);
        assertThat(run.field("reason")).contains("cannot reach the Spark master at " + master, why);
        assertThat(run.err()).doesNotContain("Exception");
    }

    private Launcher fewest() {
        return SparkCluster.confined(Launcher.installed(scratch), scratch)
                .with("FEWEST_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    }
}
