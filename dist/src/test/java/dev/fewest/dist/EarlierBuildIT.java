package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    void pluginsWhoseNamesAndOptionsWereLaterTaken() throws IOException {
        Path classes = scratch.resolve("classes");
        Path source = Launcher.ROOT.resolve("dist/src/test/resources/first-starter/Namesakes.java");
        Javac.compile(List.of(source), classes, Path.of(EARLIER));
        Launcher.shell(classes, """
                mkdir -p META-INF/services
                echo 'dev.fewest.sokoban.Namesakes$Sokoban' > META-INF/services/dev.fewest.api.Puzzle
                echo 'dev.fewest.sokoban.Namesakes$Beam' > META-INF/services/dev.fewest.api.engine.SearchEngine
                "$JAVA_HOME/bin/jar" cf ../mine.jar .
                """);
        Launcher fewest = Launcher.installed(scratch).with("FEWEST_PLUGINS", "mine.jar");

        assertThat(fewest.run("solve sokoban x --engine beam --pruning hard --format json".split(" "))
                        .field("reason"))
                .isEqualTo("pruning hard");
        Finished idastar = fewest.run("solve lock 0202 --engine idastar --pruning hard".split(" "))
                .expectExit(0);
        assertThat(idastar.err()).contains("--pruning is not an option of idastar: add --engine beam");
        assertThat(fewest.run("list").out()).contains("the bundled sokoban", "the bundled beam", "--pruning beats");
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
