package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.app.Ran;
import dev.fewest.app.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportFileTest {
    private static final String SOLVE = "solve sliding \"4 1 2/5 0 3\" ";

    @TempDir
    Path folder;

    @Test
    void aReportReplacesTheOldOneAndLeavesNothingElse() {
        Ran ran = new Shell(folder)
                .file("r.html", "old")
                .line(SOLVE + "--report r.html --format json")
                .exits(0);

        assertThat(ran.object()).containsEntry("distance", 5L);
        assertThat(folder.toFile().list()).containsExactly("r.html");
        assertThat(folder.resolve("r.html"))
                .content()
                .startsWith("<!DOCTYPE html>")
                .endsWith("</html>\n");
    }

    @ParameterizedTest
    @CsvSource({"absent/r.html, there is no folder", "., it is a folder", "levels.csv, not HTML"})
    void aPathThatCannotTakeAReportIsRefusedBeforeTheSearch(String path, String cause) {
        new Shell(folder)
                .file("levels.csv", "mine")
                .line(SOLVE + "--report " + path)
                .isRefused(cause, "--report");

        assertThat(folder.resolve("levels.csv")).hasContent("mine");
    }

    @Test
    void aRunThatIsRefusedKeepsTheOldReport() {
        new Shell(folder)
                .file("r.html", "old")
                .line("solve sliding --file absent.txt --report r.html")
                .exits(2);

        assertThat(folder.resolve("r.html")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("r.html");
    }

    @Test
    void aPuzzleThatCannotDrawIsNamedAndTheReportIsStillWritten() {
        Ran ran = new Shell(folder)
                .plugin(new Graffiti())
                .line("solve graffiti 8 --report r.html")
                .exits(4);

        assertThat(ran.err()).contains("puzzle graffiti", "ArithmeticException");
        assertThat(folder.resolve("r.html")).content().contains("\"distance\":\"8\"");
    }
}
