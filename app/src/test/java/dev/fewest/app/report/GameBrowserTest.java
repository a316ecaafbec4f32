package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.app.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class GameBrowserTest {
    private static final String READY = "document.querySelector('.game')";

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageLoggedNoError() {
        assertThat(browser.complaints()).isEmpty();
    }

    private Path play(Shell shell, String arguments) {
        shell.line("analyze " + arguments + " --report r.html").exits(0);
        Path page = folder.resolve("r.html");
        browser.open(page);
        browser.await(READY);
        return page;
    }

    private static String verdict() {
        return browser.find(".game [role=status]").getText();
    }

    private static void choose(String move) {
        int place = browser.texts(".choices .mono").indexOf(move);
        browser.find(".choices button:nth-child(" + (place + 1) + ")").click();
    }

    @Test
    void aLevelIsLostUndoneAndWonWithHints() throws IOException {
        Path page = play(new Shell(folder), "graph \"S>A:2 S>X:1 X>Y:1 A>G:1.5 S>G:9\" --start S --goal G");
        assertThat(verdict()).isEqualTo("cost 3.5 left");

        choose("X");
        choose("Y");
        assertThat(verdict()).isEqualTo("The level is lost, since move 1.");
        browser.press("h");
        assertThat(verdict()).endsWith("undo 2 moves");
        browser.photograph("analyze-wide");

        browser.press("z", "z", "h");
        assertThat(browser.texts(".hinted")).containsExactly("A");
        browser.find(".game input").click();
        assertThat(browser.texts(".choices .badge")).containsExactlyInAnyOrder("cost 1.5 left", "lost", "solved");
        choose("A");
        choose("G");
        assertThat(verdict()).isEqualTo("Solved in 2 moves.");

        browser.open(page, 340, "dark");
        browser.await(READY);
        browser.photograph("analyze-narrow");
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void theArrowsPlayMovesThatAreDirections() {
        play(new Shell(folder), "sliding \"4 1 2/5 0 3\"");
        assertThat(verdict()).isEqualTo("5 moves left");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_UP, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(verdict()).isEqualTo("1 move left");
        browser.press(Keys.ARROW_DOWN);
        assertThat(verdict()).isEqualTo("Solved in 5 moves.");
        browser.press("r");
        assertThat(verdict()).isEqualTo("5 moves left");
    }

    @Test
    void hintsLeaveACycleThatCostsNothing() {
        play(new Shell(folder), "graph \"S>A:0 A>S:0 A>G:1\" --start S --goal G");
        for (int move = 0; move < 2; move++) {
            browser.press("h");
            browser.find(".hinted").click();
        }
        assertThat(verdict()).isEqualTo("Solved in 2 moves.");
    }

    @Test
    void aPackSaysWhichLevelsCannotBeWonOrPlayed() {
        String pack = "id,instance\nsmall,1 2/0 3\nlarge,1 2 3/4 5 6/7 0 8\nodd,2 1/3 0\n";
        play(new Shell(folder).file("in.csv", pack), "sliding --file in.csv");
        assertThat(browser.texts(".instances .name")).containsExactly("odd", "small", "large");
        assertThat(verdict()).isEqualTo("This level cannot be won.");

        browser.find(".instances li:last-child button").click();
        assertThat(browser.texts(".game")).isEmpty();
        assertThat(browser.find("main").getText()).contains("181,440", "at most 60,000 states");
    }

    @Test
    void aPuzzleThatCannotDrawIsPlayedAsTextAndItsMarkupStaysText() {
        new Shell(folder)
                .plugin(new Graffiti())
                .line("analyze graffiti 2 --report r.html")
                .exits(4);
        browser.open(folder.resolve("r.html"));
        browser.await(READY);
        assertThat(browser.texts(".choices .mono")).contains(Graffiti.MARKUP + 0);
        assertThat(browser.texts("img")).isEmpty();
    }
}
