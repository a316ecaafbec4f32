package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @ValueSource(strings = {"FEWEST_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void theUsersShareOfMemoryWins(String variable) {
        Launcher fewest = withPretendJava("17.0.1").with("FEWEST_STARTUP_CACHE", "off");
        assertThat(fewest.run().out()).contains("MaxRAMPercentage=75");
        assertThat(fewest.with(variable, "-XX:MaxRAMPercentage=10").run().out())
                .doesNotContain("MaxRAMPercentage=75")
                .contains("UseSerialGC");
    }

    @ParameterizedTest
    @CsvSource({"FEWEST_JAVA_OPTS, -Xmx1k", "JAVA_TOOL_OPTIONS, -XX:+NoSuchFlag", "JDK_JAVA_OPTIONS, -javaagent:no.jar"
    })
    void aJavaThatCannotStartIsNotTakenForADisagreement(String variable, String flag) {
        Finished run =
                Launcher.installed(scratch).with(variable, flag).run("list").expectExit(4);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("does not start", variable);
    }

    @Test
    void norIsOneThatHasNoRoom() {
        String launcher = Launcher.INSTALLATION.resolve("bin/fewest").toString();
        assertThat(new Launcher(Path.of("sh"), scratch)
                        .run("-c", "ulimit -v 500000; exec \"$0\" list", launcher)
                        .expectExit(4)
                        .err())
                .contains("does not start");
    }

    @Test
    void aRelativeCacheHomeIsIgnored() {
        Finished run = withPretendJava("17.0.1")
                .with("FEWEST_STARTUP_CACHE", "")
                .with("XDG_CACHE_HOME", "relative")
                .with("HOME", scratch.resolve("home").toString())
                .run();
        assertThat(run.out()).contains("home/.cache/fewest-startup/");
        assertThat(scratch.resolve("relative")).doesNotExist();
    }

    @Test
    void anEmptyArchiveIsMadeAgainByTheNextRun() {
        Launcher fewest = withPretendJava("17.0.1");
        assertThat(fewest.with("DUMP_EXIT", "1").run().out()).doesNotContain("SharedArchiveFile");
        assertThat(fewest.with("DUMP_EXIT", "0").run().out()).contains("SharedArchiveFile");
        Launcher.shell(scratch, "for it in archives/*/classes.jsa; do : > $it; touch -r lib/app.jar $it; done");
        assertThat(fewest.run().out()).contains("SharedArchiveFile");
    }

    @Test
    void aJavaThatCannotMakeOneIsNotAskedEveryTime() {
        Launcher fewest = withPretendJava("17.0.1").with("DUMP_EXIT", "1");
        for (int run = 0; run < 4; run++) {
            fewest.run().expectExit(0);
        }
        assertThat(scratch.resolve("dumps")).content().hasLineCount(2);
    }

    /** Nothing here can run the script for Windows, so this only holds it to the other. */
    @Test
    void theWindowsScriptKnowsTheSameCollectorsWhateverFollowsThem() throws IOException {
        Path bin = Launcher.INSTALLATION.resolve("bin");
        assertThat(bin.resolve("fewest.cmd"))
                .content()
                .contains(Pattern.compile("\\*(\\+Use\\w+GC)\\*")
                        .matcher(Files.readString(bin.resolve("fewest")))
                        .results()
                        .map(collector -> ":" + collector.group(1) + "=%")
                        .toList());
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
                  *-Xshare:dump*) echo classes > new.jsa; echo dump >> "$PWD/dumps"; exit \\${DUMP_EXIT:-0} ;;
                  *--dry-run*) [ ${2%%.*} -ge 17 ] ;;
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
