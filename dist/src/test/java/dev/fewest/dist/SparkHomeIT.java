package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --spark-home}, on a cluster of the oldest Spark 4, which has no executor until there is work. */
@Tag("spark")
class SparkHomeIT {
    @TempDir
    Path home;

    @Test
    void itRunsOnThatSparkWithItsSettings() throws IOException {
        assumeFalse(Launcher.QUICK, "-Dquick lays out no second Spark");
        try (SparkCluster cluster = new SparkCluster(home, Launcher.ROOT.resolve("dist/other-spark/target/jars"))) {
            cluster.start();
            Files.writeString(Files.createDirectory(home.resolve("conf")).resolve("spark-defaults.conf"), """
                    spark.master %s
                    spark.ui.enabled false
                    spark.driver.memory 3g
                    spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                    spark.dynamicAllocation.enabled true
                    spark.dynamicAllocation.maxExecutors 3
                    spark.dynamicAllocation.cachedExecutorIdleTimeout 0s
                    """.formatted(
                            cluster.url()));

            Finished run = SparkCluster.confined(Launcher.installed(home), home)
                    .with("FEWEST_JAVA_OPTS", "-XX:TieredStopAtLevel=1")
                    .run(
                            "solve",
                            "pancake",
                            "2 4 1 3",
                            "--engine=spark-bfs",
                            "--spark-home=.",
                            "--format=json",
                            "--verbose")
                    .expectExit(0);

            assertThat(run.field("distance")).isEqualTo("4");
            assertThat(run.err())
                    .containsPattern("Spark 4\\.0\\.\\d+ on " + cluster.url() + ", with 6 partitions")
                    .contains("spark.driver.memory has no effect", "-Xmx3g", "kept even when idle")
                    .doesNotContain("begins again");
        }
    }
}
