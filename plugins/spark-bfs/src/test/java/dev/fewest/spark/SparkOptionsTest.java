package dev.fewest.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import org.junit.jupiter.api.Test;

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
    void aSettingThatIsNotSparksIsRefused() {
        assertThatThrownBy(() -> SparkOptions.settings(Options.of("spark-conf", "memory=1g")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("spark.NAME=VALUE");
    }
}
