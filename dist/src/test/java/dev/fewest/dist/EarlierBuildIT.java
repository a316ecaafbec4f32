package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that was compiled against the installation which {@code -Dearlier} names runs on this one, as it is. */
class EarlierBuildIT {
    private static final String EARLIER = System.getProperty("fewest.earlier", "");

    @TempDir
    Path scratch;

    @BeforeEach
    void thereIsOne() {
        assumeFalse(EARLIER.isEmpty(), "-Dearlier names no installation of an earlier release");
    }

    @Test
    void aPuzzleAndAnEngine() throws IOException {
        String jar = StarterIT.firstStarters(Path.of(EARLIER), scratch).toString();
        Finished run = Launcher.installed(scratch)
                .run("crosscheck", "jugs", "0 0", "--plugins", jar, "--format", "json")
                .expectExit(0);
        assertThat(run.field("verdict")).isEqualTo("agree");
        assertThat(run.field("distance")).isEqualTo("6");
        assertThat(run.out()).contains("\"layers\"");
    }

    @Test
    void theProgramsInItsManual() throws IOException {
        JavaExamplesIT.compileAndRun(Path.of(EARLIER, "docs/library.md"), Path.of(EARLIER), scratch);
    }

    @ParameterizedTest
    @CsvSource({"pancake, 2 4 1 3, 4", "rush-hour, ooooBoooooBoAAooBooooooooooooooooooo, 2"})
    void itsDropInJars(String puzzle, String instance, String distance) {
        Launcher.shell(
                scratch,
                "cp -R \"$1/bin\" \"$1/lib\" .; mkdir plugins; cp \"$2\"/plugins/*.jar plugins",
                Launcher.INSTALLATION.toString(),
                EARLIER);
        Finished run = new Launcher(scratch.resolve("bin/fewest"), scratch)
                .with("FEWEST_STARTUP_CACHE", "off")
                .run("crosscheck", puzzle, instance, "--format", "json")
                .expectExit(0);
        assertThat(run.field("verdict")).isEqualTo("agree");
        assertThat(run.field("distance")).isEqualTo(distance);
    }
}
