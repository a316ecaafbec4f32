package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.app.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class ReportBrowserTest {
    private static final String TILE_5 =
            "[...document.querySelectorAll('.picture g')].find((g) => g.textContent === '5')";

    private static Browser browser;

    @TempDir
    Path folder;

    private static final class Defeatist implements SearchEngine {
        @Override
        public String name() {
            return "defeatist";
        }

        @Override
        public boolean isOptimal() {
            return true;
        }

        @Override
        public boolean trustsPuzzleProofs() {
            return false;
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            return problem.isGoal(problem.start()) ? Outcome.solved() : Outcome.unsolvable(Graffiti.MARKUP);
        }
    }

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

    private Path report(Shell shell, String command, int exit) {
        shell.line(command + " --report r.html").exits(exit);
        Path page = folder.resolve("r.html");
        browser.open(page);
        return page;
    }

    private static String step() {
        return browser.find(".player [role=status]").getText();
    }

    private static String state() {
        return browser.find(".picture").getDomAttribute("aria-label");
    }

    @Test
    void thePlayerStepsScrubsAndPlays() {
        report(new Shell(folder), "solve sliding \"4 1 2/5 0 3\"", 0);
        assertThat(browser.texts("h2")).containsExactly("5 moves");
        assertThat(state()).isEqualTo("4 1 2/5 0 3");

        Object column = browser.evaluate("(window.tile = " + TILE_5 + ").firstChild.getAttribute('x')");
        browser.labelled("Step forward").click();
        assertThat(step()).isEqualTo("Step 1 of 5: L");
        browser.await("tile.isConnected && tile.firstChild.getAttribute('x') > " + column + " + 99");

        browser.press(Keys.END, Keys.ARROW_LEFT);
        assertThat(state()).isEqualTo("1 2 0/4 5 3");
        browser.labelled("Step").sendKeys(Keys.ARROW_LEFT);
        assertThat(step()).startsWith("Step 3 of 5");

        browser.press(" ");
        browser.await("document.querySelector('input').value === '5'");
        assertThat(state()).isEqualTo("1 2 3/4 5 0");
        assertThat(browser.find(".play").getAccessibleName()).isEqualTo("Play");
        browser.find(".moves button").click();
        assertThat(step()).isEqualTo("Step 0 of 5");
    }

    @Test
    void aPuzzleWithoutPicturesIsShownAsTextAndLargeCostsAreExact() {
        report(new Shell(folder), "solve graph \"S>A:999999999999 A>G:2\" --start S --goal G", 0);
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".stage")).containsExactly("A");
        assertThat(browser.texts("h2")).containsExactly("2 moves at cost 1,000,000,000,001");
    }

    @Test
    void markupFromUsersAndPluginsStaysText() {
        String cell = '"' + Graffiti.MARKUP.replace("\"", "\"\"") + '"';
        Shell shell = new Shell(folder)
                .plugin(new Graffiti())
                .file("in.csv", "id,instance\n" + cell + ",2\nbad,<img src=x>\n");
        report(shell, "solve graffiti --file in.csv", 2);
        assertThat(browser.find(".notice").getText()).contains("<img");

        browser.find(".instances li:last-child button").click();
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".instances .name")).containsExactly("bad", Graffiti.MARKUP);
        assertThat(browser.texts(".picture text")).containsExactly(Graffiti.MARKUP);
        assertThat(state()).isEqualTo(new Graffiti().print(new int[] {1}));
        assertThat(step()).endsWith(Graffiti.MARKUP + 0);
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void tenThousandInstancesStaySmallAndCanBeSearched() throws IOException {
        String rows = IntStream.range(0, 10_000)
                .mapToObj(row -> "level-" + row + ",4 1 2/5 0 3," + (row == 7777 ? 4 : 5))
                .collect(Collectors.joining("\n", "id,instance,expected\n", "\n"));
        Path page = report(new Shell(folder).file("in.csv", rows), "solve sliding --file in.csv", 1);

        assertThat(Files.size(page)).isLessThan(8_000_000);
        assertThat((Long) browser.evaluate("document.querySelectorAll('*').length"))
                .isLessThan(500);
        assertThat(browser.texts("header .badge")).containsExactly("1 not as expected", "9,999 solved");
        assertThat(browser.texts("h2")).containsExactly("Instance level-7777");
        browser.labelled("Next page").click();
        assertThat(browser.texts("nav [role=status]")).containsExactly("13–24 of 10,000");

        browser.labelled("Search ids and instances").sendKeys("level-9999");
        browser.find(".instances button").click();
        browser.press(Keys.END);
        assertThat(browser.texts("h2")).containsExactly("Instance level-9999");
        assertThat(state()).isEqualTo("1 2 3/4 5 0");
    }

    @Test
    void anExplorationShowsItsHistogramAndItsHardestPositions() {
        report(new Shell(folder), "explore sliding \"1 2 3/4 5 0\" --from goal", 0);

        assertThat(browser.texts("h2")).contains("360 states", "Hardest positions");
        assertThat(browser.texts(".columns > *")).hasSize(22);
        assertThat(browser.texts(".gallery figcaption")).containsExactly("4 5 0/1 2 3");
    }

    @Test
    void aCrossCheckPutsTheDisagreementAndTheWrongEngineFirst() {
        Shell shell = new Shell(folder).plugin(new Defeatist()).file("in.csv", "id,instance\nzero,0000\nsix,0033\n");
        report(shell, "crosscheck lock --file in.csv --engines bfs,defeatist --encoder bits", 1);

        assertThat(browser.texts(".instances .name")).containsExactly("six", "zero");
        assertThat(browser.texts("[aria-label=Answers] .badge")).containsExactly("wrong: unsolvable", "6");
        assertThat(browser.texts("[aria-label=Engines] .fill")).hasSize(4);
        assertThat(browser.find("details").getText()).contains(Graffiti.MARKUP);
        assertThat(step()).isEqualTo("Step 0 of 6");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve sliding \"8 6 7/2 5 4/3 0 1\"",
                "explore sliding \"1 2 3/4 5 0\"",
                "crosscheck lock --wheels 2 --random 3"
            })
    void thePageFitsAPhoneAndFollowsTheColourScheme(String command) {
        Path page = report(new Shell(folder), command, 0);
        String light = browser.find("body").getCssValue("background-color");

        browser.open(page, 340, "dark");

        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
    }
}
