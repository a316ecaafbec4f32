package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's first five minutes, with nothing but the installation. */
class StarterIT {
    @TempDir
    Path scratch;

    private Path build(String kind, String name, Path jdk) {
        Launcher.installed(scratch)
                .run("new", kind, name, "--dir", "my project")
                .expectExit(0);
        Path project = scratch.resolve("my project");
        Finished maven = new Launcher(Path.of("mvn"), project)
                .with("JAVA_HOME", jdk.toString())
                .with("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1")
                .run("--batch-mode", "package")
                .expectExit(0);
        assertThat(maven.out()).containsPattern("Tests run: [1-9], Failures: 0").doesNotContain("[WARNING]");
        return project.resolve("target/" + name + ".jar");
    }

    private void assertAgreement(Path jar, String puzzle, String instance, String distance, String... flags) {
        List<String> arguments = new ArrayList<>(List.of("crosscheck", puzzle, instance, "--format", "json"));
        arguments.addAll(List.of(flags));
        Finished run = Launcher.installed(scratch)
                .with("FEWEST_PLUGINS", jar.toString())
                .run(arguments.toArray(String[]::new))
                .expectExit(0);
        assertThat(run.field("verdict")).isEqualTo("agree");
        assertThat(run.field("distance")).isEqualTo(distance);
    }

    @Test
    void aNewPuzzleBuildsAndIsCrossChecked() {
        assertAgreement(build("puzzle", "jugs", Path.of(System.getProperty("java.home"))), "jugs", "0 0", "6");
    }

    @Test
    void aNewEngineBuildsOnAnotherJdkIfThereIsOneAndIsCrossChecked() throws IOException {
        Path jar = build("engine", "layers", ArchivesIT.otherJdk().orElse(Path.of(System.getProperty("java.home"))));
        assertAgreement(jar, "lock", "0202", "4", "--engines", "layers,reference");
    }

    /** Users' plugins began as these sources. If one fails, mend the API and leave the source alone. */
    @Test
    void theFirstReleasesStartersStillCompileAndRun() throws IOException {
        assertAgreement(
                firstStarters(Launcher.INSTALLATION, scratch),
                "jugs",
                "0 0",
                "6",
                "--engines",
                "layers,astar,reference");
    }

    /** A jar of the puzzle {@code jugs} and the engine {@code layers}, compiled against the installation. */
    static Path firstStarters(Path installation, Path scratch) throws IOException {
        Path frozen = Launcher.ROOT.resolve("dist/src/test/resources/first-starter");
        Path classes = scratch.resolve("classes");
        Javac.compile(
                List.of(frozen.resolve("JugsPuzzle.java"), frozen.resolve("LayersEngine.java")), classes, installation);
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.fewest.api.Puzzle"), "org.example.jugspuzzle.JugsPuzzle");
        Files.writeString(
                services.resolve("dev.fewest.api.engine.SearchEngine"), "org.example.layersengine.LayersEngine");
        Path jar = scratch.resolve("first.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }
}
