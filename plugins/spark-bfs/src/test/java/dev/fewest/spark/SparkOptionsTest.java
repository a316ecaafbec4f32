package dev.fewest.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkOptionsTest {
    @Test
    void localModeStaysOnThisMachine() {
        assertThat(SparkOptions.settings(Options.none()))
                .containsEntry("spark.master", "local[*]")
                .containsEntry("spark.ui.enabled", "false")
                .containsEntry("spark.driver.bindAddress", "127.0.0.1");
    }

    @Test
    void theFlagBeatsTheSettingsWhichBeatTheFile() {
        Options options = Options.of("master", "local[3]")
                .with("spark-conf", "spark.master=local[2], spark.jars=a.jar,b.jar spark.x=-Da=1 -Db=2")
                .withFile("spark-properties", "defaults.conf", "spark.jars c.jar\n# none\nspark.ui.enabled  true \n");
        assertThat(SparkOptions.settings(options))
                .containsEntry("spark.master", "local[3]")
                .containsEntry("spark.jars", "a.jar,b.jar")
                .containsEntry("spark.x", "-Da=1 -Db=2")
                .containsEntry("spark.ui.enabled", "true");
    }

    @Test
    void aSparkHomeGivesItsDefaultsAndItsClassPath(@TempDir Path home) throws IOException {
        Path core = Files.createFile(Files.createDirectory(home.resolve("jars")).resolve("spark-core_2.13-4.1.0.jar"));
        Path conf = Files.createDirectory(home.resolve("conf"));
        Files.writeString(conf.resolve("spark-env.sh"), "HADOOP_CONF_DIR=$SPARK_HOME/hadoop\n");
        Files.writeString(conf.resolve("spark-defaults.conf"), """
                spark.master yarn
                spark.submit.deployMode cluster
                spark.executor.memory 2g
                """);
        Options options = Options.of("spark-home", home.toString()).with("spark-conf", "spark.executor.memory=8g");

        assertThat(SparkOptions.settings(options))
                .containsEntry("spark.master", "yarn")
                .containsEntry("spark.submit.deployMode", "client")
                .containsEntry("spark.executor.memory", "8g")
                .containsEntry("spark.yarn.jars", home.toUri() + "jars/*.jar");
        assertThat(SparkHome.at(home.toString()).classPath("")).startsWith(conf, core, home.resolve("hadoop"));
    }

    @Test
    void aFolderThatHoldsNoSpark4IsRefused(@TempDir Path home) throws IOException {
        Options options = Options.of("spark-home", home.toString());
        assertThatThrownBy(() -> SparkOptions.settings(options)).hasMessageContaining("has no jars/spark-core");
        Files.createFile(Files.createDirectory(home.resolve("jars")).resolve("spark-core_2.12-3.5.1.jar"));
        assertThatThrownBy(() -> SparkOptions.settings(options)).hasMessageContainingAll("3.5.1", "needs Spark 4.x");
    }

    @Test
    void yarnNeedsASparkHome() {
        assertThatThrownBy(() -> SparkOptions.settings(Options.of("master", "yarn")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--spark-home");
    }

    @Test
    void aSettingThatIsNotSparksIsRefused() {
        assertThatThrownBy(() -> SparkOptions.settings(Options.of("spark-conf", "memory=1g")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("spark.NAME=VALUE");
    }
}
