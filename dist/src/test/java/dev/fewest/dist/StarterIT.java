package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's first five minutes, with nothing but the installation. */
@Tag("release")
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
}
