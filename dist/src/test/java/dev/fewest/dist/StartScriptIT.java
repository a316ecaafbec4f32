package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code bin/fewest} chooses Java, its flags and its class-data archive. */
class StartScriptIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx48m", "-XX:+UseG1GC", "-XX:+UseParallelGC -Xms8m", "-Xmx64m -Xmn80m"})
    void theUsersFlagsWinAndWarningsStayOutOfTheResults(String flags) {
        Finished run = Launcher.installed(scratch)
                .with("FEWEST_JAVA_OPTS", flags)
                .run("solve", "lock", "0202", "--format", "json")
                .expectExit(0);
        assertThat(run.out()).hasLineCount(1).startsWith("{");
    }

    @Test
    void aMissingOrOldJavaIsNamed() {
        Finished missing = Launcher.installed(scratch)
                .with("JAVA_HOME", scratch.toString())
                .run("list")
                .expectExit(4);
        assertThat(missing.err()).hasLineCount(1).contains("JAVA_HOME");
        Finished old = withPretendJava("11.0.2").run("list").expectExit(4);
        assertThat(old.err()).hasLineCount(1).contains("17", "11.0.2");
    }

    @Test
    void anArchiveIsMadeOnceForEachBuildAndFewAreKept() {
        Launcher fewest = withPretendJava("17.0.1");
        String first = fewest.run("list").expectExit(0).out();
        assertThat(first).contains("SharedArchiveFile");
        assertThat(fewest.run("list").out()).isEqualTo(first);
        assertThat(scratch.resolve("dumps")).content().hasLineCount(1);

        Launcher.shell(scratch, "touch -t 202001010000 lib/app.jar");
        assertThat(fewest.run("list").out()).isEqualTo(first);
        assertThat(scratch.resolve("dumps")).content().hasLineCount(2);

        for (int build = 0; build < 10; build++) {
            // The same size and time, as in two reproducible builds.
            Launcher.shell(scratch, "echo " + build + " > lib/app.jar; touch -t 202001010000 lib/app.jar");
            assertThat(fewest.run("list").out()).contains("SharedArchiveFile").isNotEqualTo(first);
        }
        assertThat(scratch.resolve("archives").toFile().list()).hasSize(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "lib/app.jar/no-folder"})
    void itRunsWithoutAnArchive(String cache) {
        Finished run = withPretendJava("17.0.1")
                .with("FEWEST_STARTUP_CACHE", cache)
                .run("a b", "*", "")
                .expectExit(0);
        assertThat(run.out()).doesNotContain("SharedArchiveFile").endsWith("Main\na b\n*\n\n");
        assertThat(run.err()).isEmpty();
    }

    /** A copy of the script, with a Java that prints its arguments and pretends to make archives. */
    private Launcher withPretendJava(String version) {
        Launcher.shell(scratch, """
                mkdir bin lib
                cp "$1" bin/
                echo jar > lib/app.jar
                cat > bin/java <<END
                #!/bin/sh
                case "\\$*" in
                  -version) echo 'openjdk version "$2" 2020-01-01' >&2 ;;
                  *-Xshare:dump*) echo classes > new.jsa; echo dump >> "$PWD/dumps" ;;
                  *) printf '%s\\n' "\\$@" ;;
                esac
                END
                chmod +x bin/java
                """, Launcher.INSTALLATION.resolve("bin/fewest").toString(), version);
        return new Launcher(scratch.resolve("bin/fewest"), scratch)
                .with("JAVA_HOME", scratch.toString())
                .with("FEWEST_STARTUP_CACHE", "archives");
    }
}
