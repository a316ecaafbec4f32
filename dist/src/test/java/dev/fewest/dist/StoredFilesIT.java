package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as the first release wrote and read them. Add to these, but never change one. */
class StoredFilesIT {
    @TempDir
    Path scratch;

    @BeforeEach
    void copyFiles() {
        Launcher.shell(
                scratch,
                "cp -R \"$1\"/. .",
                Launcher.ROOT.resolve("dist/src/test/resources/first-release").toString());
    }

    @Test
    void itsSettingsAndTablesAreRead() {
        Finished run = Launcher.installed(scratch)
                .run("solve", "sliding", "--file", "boards.csv", "--config", "team.properties")
                .expectExit(0);
        assertThat(run.out()).hasLineCount(3).contains("\"id\":\"by-column\"", "\"distance\":5", "\"distance\":-1");
        assertThat(run.field("engine")).isEqualTo("astar");
        assertThat(run.field("solutions")).isEqualTo("1");
    }

    @Test
    void itsWorkFoldersResumeAfterTheirLastLayer() {
        Finished reversible = json("explore lock 33 --wheels 2 --digits 6 --work-dir reversible");
        assertThat(reversible.field("layers")).isEqualTo("[1,4,8,10,8,4,1]");
        assertThat(reversible.field("expanded")).isEqualTo("31");

        Finished oneWay = Launcher.installed(scratch)
                .run(
                        "explore",
                        "graph",
                        "S>A A>B B>S B>C C>A C>G",
                        "--start=S",
                        "--goal=G",
                        "--work-dir=one-way",
                        "--format=json")
                .expectExit(0);
        assertThat(oneWay.field("layers")).isEqualTo("[1,1,1,1,1]");
        assertThat(oneWay.field("expanded")).isEqualTo("3");
    }

    private Finished json(String command) {
        return Launcher.installed(scratch)
                .run((command + " --format json").split(" "))
                .expectExit(0);
    }
}
