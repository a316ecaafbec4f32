package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NothingLostTest extends ShellTest {
    private static final String CHECK = "crosscheck lock 0001 --engines bfs,reference ";

    @Test
    void junitReplacesOnlyAJunitReport() throws IOException {
        String pom = "<?xml version=\"1.0\"?>\n<!-- testsuite -->\n<project><testsuite/></project>";
        shell.file("pom.xml", pom).line(CHECK + "--junit pom.xml").isRefused("not a JUnit report");
        assertThat(folder.resolve("pom.xml")).hasContent(pom);

        shell.line(CHECK + "--junit new/r.xml").exits(0);
        Path report = Files.setPosixFilePermissions(
                folder.resolve("new/r.xml"), PosixFilePermissions.fromString("rw-------"));
        shell.line(CHECK + "--junit new/r.xml --expected 2").exits(1);
        assertThat(report).content().contains("failures=\"1\"").endsWith("</testsuite>\n");
        assertThat(Files.getPosixFilePermissions(report)).hasSize(2);
    }

    @Test
    void junitWritesNothingInPlace() throws IOException {
        shell.file("r.xml", "<testsuite/>");
        Path sameBytes = Files.createLink(folder.resolve("kept"), folder.resolve("r.xml"));
        shell.line(CHECK + "--junit r.xml").exits(0);
        assertThat(sameBytes).hasContent("<testsuite/>");
    }

    @Test
    void noFileHasTwoUses() throws IOException {
        shell.line(CHECK + "--junit out --report ./out").isRefused("--junit and --report are the same file");
        shell.file("t.html", "0001\n")
                .line("solve lock --file t.html --report t.html")
                .isRefused("the same file");
        assertThat(folder.toFile().list()).containsExactly("t.html");

        Files.createDirectory(folder.resolve("fd"));
        Files.createSymbolicLink(folder.resolve("fd/1"), folder.resolve("t.html"));
        shell.line("solve lock --file t.html").isRefused("both the input and the output");
        shell.line("solve lock 0001 --report t.html").isRefused("standard output");
        Files.createSymbolicLink(folder.resolve("fd/0"), folder.resolve("t.html"));
        shell.line("solve lock --file -").isRefused("standard input is both");
    }

    @Test
    void theNextRunClearsDraftsThatAKillLeft() {
        shell.file(".fewest-draft-1f.tmp", "<!DOCTYPE").file("other.tmp", "mine");
        shell.line(CHECK + "--junit r.xml --report r.html").exits(0);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("other.tmp", "r.xml", "r.html");
    }

    @Test
    void testCasesHaveDistinctNames() {
        shell.file("t.csv", "id,instance\na,0001\na,0001\n");
        shell.line("crosscheck lock --file t.csv --engines bfs,reference --junit r.xml")
                .exits(0);
        assertThat(folder.resolve("r.xml")).content().contains("name=\"a: 0001\"", "name=\"a: 0001 (case 2)\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x --words w.csv",
                "x --set words=./w.csv",
                "x --colour w.csv",
                "x --config c/p",
                "--file c/t.csv"
            })
    void aFileThatAnOptionNamesIsAnInput(String source) {
        shell.plugin(new Echo()).file("w.csv", "cold\n").file("c/p", "words=../w.csv");
        shell.file("c/t.csv", "instance,words\nx,\ny,../w.csv\n");

        Ran ran = shell.line("analyze echo " + source + " --export w.csv").exits(2);

        assertThat(ran.err()).contains("are the same file");
        assertThat(folder.resolve("w.csv")).hasContent("cold");
    }

    @Test
    void theSettingsFileIsAnInput() {
        shell.file("s.csv", "threads=1")
                .line("analyze lock 0001 --config s.csv --export s.csv")
                .isRefused("the same file");
    }
}
