package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class ReportBrowserTest extends BrowserTestBase {
    private static final String TILE_5 =
            "[...document.querySelectorAll('.picture g')].find((g) => g.textContent === '5')";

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

    private String step() {
        return browser.find(".player [role=status]").getText();
    }

    private String state() {
        return browser.find(".picture").getDomAttribute("aria-label");
    }

    @Test
    void thePlayerStepsScrubsAndPlays() {
        report("solve sliding \"4 1 2/5 0 3\"", 0);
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
    void theKeysDoWhatThePageSaysAfterAClickButNotOutOfSight() {
        report("solve sliding \"4 1 2/5 0 3\"", 0);
        browser.labelled("Go to the end").click();
        browser.press(" ", " ");
        assertThat(step()).doesNotStartWith("Step 5");

        browser.labelled("Speed").click();
        browser.press(Keys.ESCAPE, Keys.HOME, Keys.ARROW_RIGHT);
        assertThat(step()).startsWith("Step 1");
        assertThat(browser.labelled("Speed").getDomProperty("value")).isEqualTo("1");

        browser.evaluate("(document.body.style.paddingBottom = '300vh', scrollTo(0, 2000))");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(step()).startsWith("Step 1");
    }

    @Test
    void aButtonThatIsReachedWithTabKeepsSpace() {
        report("solve sliding \"4 1 2/5 0 3\"", 0);
        browser.labelled("Step forward").click();
        browser.press(Keys.TAB, " ");
        assertThat(step()).startsWith("Step 5");
    }

    @Test
    void oneOfSeveralSolutionsSaysSoAndItsMovesAreExplained() {
        report("solve lock 0011 --all", 0);
        assertThat(browser.texts("h3")).containsExactly("Moves of one of the 2 optimal solutions");

        shell.plugin(new Graffiti());
        report("solve graffiti 2", 0);
        assertThat(browser.texts(".notation")).containsExactly(Graffiti.MARKUP);
    }

    @Test
    void inAPackTheUnsolvableLevelIsFirstAndEachLevelHasALink() {
        String rows = IntStream.range(0, 30)
                .mapToObj(row -> (29 - row) + (row == 25 ? ",2 1/3 0," : row == 26 ? ",2 1/3 0,-1" : ",1 2/0 3,"))
                .collect(Collectors.joining("\n", "id,instance,expected\n", "\n"));
        shell.file("in.csv", rows);
        report("solve sliding --file in.csv", 0);
        assertThat(browser.texts(".instances .name")).startsWith("4", "29");

        browser.labelled("Search ids and instances").sendKeys("2");
        assertThat(browser.texts(".instances .name")).startsWith("2", "29");
        browser.press(Keys.ENTER);
        browser.find(".instances li:nth-child(2) button").click();
        assertThat(browser.texts("h2")).containsExactly("Instance 29");

        browser.navigate().back();
        browser.await("document.querySelector('h2').textContent === 'Instance 2'");
        browser.navigate().refresh();
        assertThat(browser.texts("h2")).containsExactly("Instance 2");
        assertThat(browser.texts("[aria-current=true] .name")).containsExactly("2");
    }

    @Test
    void anExplorationFromTheGoalSaysWhatItCouldNotSee() {
        shell.plugin(new Graffiti());
        report("explore graffiti 2 --from goal", 0);
        assertThat(browser.find(".notice").getText()).startsWith("Only the states that the start reaches");

        report("explore graffiti 9 --from goal", 0);
        assertThat(browser.texts("h2")).containsExactly("No goal can be reached");
    }

    @Test
    void aPuzzleWithoutPicturesIsShownAsTextAndDecimalCostsAreInTheUsersUnit() {
        String chain = IntStream.range(0, 99)
                .mapToObj(node -> "n" + node + ">n" + (node + 1) + ":0.5")
                .collect(Collectors.joining(" "));
        report("solve graph \"" + chain + "\" --start n0 --goal n99", 0);
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".stage")).containsExactly("n1", "n99");
        assertThat(browser.texts("h2")).containsExactly("99 moves at cost 49.5");
    }

    @Test
    void aSmallGraphIsDrawnWithItsCostsAndThePath() {
        report("solve graph \"S>A:2 A-B B>G:3 S>G:9.5\"", 0);
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".stage g:not(.link) > text")).containsExactlyInAnyOrder("S", "A", "B", "G");
        assertThat(browser.texts(".link")).containsExactly("2", "1", "3", "9.5");
        assertThat(browser.texts(".link.path")).containsExactly("2", "1", "3");
        assertThat(browser.texts(".link.walked")).containsExactly("2");
    }

    @Test
    void markupFromUsersAndPluginsStaysText() {
        String cell = '"' + Graffiti.MARKUP.replace("\"", "\"\"") + '"';
        shell.plugin(new Graffiti()).file("in.csv", "id,instance\n" + cell + ",2\nbad,<img src=x>\n");
        report("solve graffiti --file in.csv", 2);
        assertThat(browser.find(".notice").getText()).contains("<img");

        browser.find(".instances li:last-child button").click();
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".instances .name")).containsExactly("bad", Graffiti.MARKUP);
        assertThat(browser.texts(".scene > .stage text")).containsExactly(Graffiti.MARKUP, Graffiti.MARKUP);
        assertThat(state()).isEqualTo(new Graffiti().print(new int[] {1}));
        assertThat(step()).endsWith(Graffiti.MARKUP + 0);
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void tenThousandInstancesStaySmallAndCanBeSearched() throws IOException {
        String rows = IntStream.range(0, 10_000)
                .mapToObj(row -> "level-" + row + ",4 1 2/5 0 3," + (row == 7777 ? 4 : 5))
                .collect(Collectors.joining("\n", "id,instance,expected\n", "\n"));
        shell.file("in.csv", rows);
        Path page = report("solve sliding --file in.csv", 1);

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
        report("explore sliding \"1 2 3/4 5 0\" --from goal", 0);

        assertThat(browser.texts("h2")).contains("360 states", "Hardest positions");
        assertThat(browser.texts(".column")).hasSize(22);
        assertThat(browser.texts(".value"))
                .hasSize(22)
                .startsWith("1", "2", "3", "5")
                .contains("44");
        assertThat(browser.texts(".y.axis text")).containsExactly("0", "10", "20", "30", "40", "50");
        assertThat(browser.texts(".gallery figcaption")).containsExactly("4 5 0/1 2 3");
    }

    @Test
    void aCrossCheckPutsTheDisagreementAndTheWrongEngineFirst() {
        shell.plugin(new Defeatist()).file("in.csv", "id,instance\nzero,0000\nsix,0033\n");
        report("crosscheck lock --file in.csv --engines bfs,defeatist --encoder bits", 1);

        assertThat(browser.texts(".instances .name")).containsExactly("six", "zero");
        assertThat(browser.texts("[aria-label=Answers] .badge")).containsExactly("wrong: unsolvable", "6");
        assertThat(browser.texts("[aria-label=Engines] .badge")).containsExactly("1 wrong");
        assertThat(browser.texts("[aria-label=Engines] .fill")).hasSize(4);
        assertThat(browser.find("details").getText()).contains(Graffiti.MARKUP);
        assertThat(step()).isEqualTo("Step 0 of 6");
    }

    @Test
    void aComparisonPlotsAnyTwoRunsWithAxes() {
        shell.file("in.csv", "id,instance\nnear,4 1 2/5 0 3\nfar,8 6 7/2 5 4/3 0 1\nbad,1 1\n");
        report(
                "compare sliding --file in.csv --run astar --run bfs --run idastar --heuristic manhattan --max-expanded 100000",
                2);
        assertThat(browser.texts("[aria-label=Runs] [data-title=Answered]:not(th)"))
                .containsExactly("2 of 2", "1 of 2", "2 of 2");
        assertThat(browser.texts(".series > title"))
                .containsExactly("astar: 2 answered", "bfs: 1 answered", "idastar: 2 answered");
        assertThat(browser.texts(".chart .title"))
                .containsExactly("Instances answered", "States expanded", "astar", "bfs");
        assertThat(browser.texts("[aria-label='A cactus plot'] .y.axis text")).startsWith("1", "10", "100");
        assertThat(browser.texts(".dot.open")).singleElement().asString().matches("far: [\\d,]+ against limit");

        browser.find("[aria-label=Up] option:last-child").click();
        browser.find("[aria-label=Measure] option[value=micros]").click();
        assertThat(browser.texts(".chart .title")).containsExactly("Instances answered", "Time", "astar", "idastar");
        assertThat(browser.texts(".dot:not(.open)")).hasSize(2);

        browser.find(".marks a:last-child .dot").click();
        browser.await("document.querySelector('h2 a').textContent === 'Instance far'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve sliding \"8 6 7/2 5 4/3 0 1\"",
                "explore sliding \"1 2 3/4 5 6/7 8 0\"",
                "compare sliding --size 3x3 --random 6 --run \"astar heuristic=manhattan,linear-conflict\" --run bibfs",
                "crosscheck sliding --size 2x3 --random 3",
                "solve graph \"S>A:2 A-B B>G:3 A>S:1.5 S>G:9 B>B S>C:4 C>G:4\" --start S --goal G"
            })
    void thePageFitsAPhoneAndFollowsTheColourScheme(String command) throws IOException {
        Path page = report(command, 0);
        String light = browser.find("body").getCssValue("background-color");

        String name = command.replaceFirst("(\\S+) (\\S+).*", "$1-$2");
        browser.photograph(name + "-wide");

        browser.open(page, 340, 720);
        browser.photograph(name + "-narrow");
        assertThat(browser.fitsAcross()).isTrue();
        assertThat(browser.smallestText()).isGreaterThanOrEqualTo(11);

        if (browser.prefer("dark")) {
            String dark = browser.find("body").getCssValue("background-color");
            browser.prefer("light");
            assertThat(dark).isNotEqualTo(light);
        }
    }
}
