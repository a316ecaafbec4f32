package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.app.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class GameBrowserTest extends BrowserTestBase {
    private static final String READY = "document.querySelector('.game')";

    private Path play(String arguments) {
        Path page = report("analyze " + arguments, 0);
        browser.await(READY);
        return page;
    }

    private void playOnPhone(String arguments) {
        browser.openOnPhone(play(arguments));
        browser.await(READY);
    }

    private String state() {
        return browser.find(".game .picture").getDomAttribute("aria-label");
    }

    /** The figure with this label, once it has come to rest. */
    private WebElement figure(String label) {
        browser.await("(window.since ??= performance.now()) < performance.now() - 200 && delete window.since");
        return (WebElement) browser.evaluate(
                "[...document.querySelectorAll('.picture > g:not(.link)')].find((g) => g.textContent === '" + label
                        + "')");
    }

    private String verdict() {
        return browser.find(".game [role=status]").getText();
    }

    private void choose(String move) {
        browser.find(".choices [title='" + move + "']").click();
    }

    @Test
    void aLevelIsLostUndoneAndWonWithHints() throws IOException {
        Path page = play("graph \"S>A:2 S>X:1 X>Y:1 A>G:1.5 S>G:9\" --start S --goal G");
        assertThat(verdict()).isEqualTo("cost 3.5 left");

        choose("X");
        choose("Y");
        assertThat(verdict()).isEqualTo("The level is lost, since move 1.");
        browser.press("h");
        assertThat(verdict()).endsWith("undo 2 times");
        assertThat(browser.texts(".badge.good")).isEmpty();
        browser.photograph("analyze-wide");

        browser.press("z", "z", "h");
        assertThat(browser.texts(".hinted")).containsExactly("A");
        browser.find(".game input").click();
        assertThat(browser.texts(".choices .badge")).containsExactlyInAnyOrder("cost 1.5 left", "lost", "solved");
        choose("A");
        choose("G");
        assertThat(verdict()).isEqualTo("Solved in 2 moves at cost 3.5. That is par.");

        browser.open(page, 340, 720);
        browser.await(READY);
        browser.photograph("analyze-narrow");
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void theArrowsPlayMovesThatAreDirections() {
        play("sliding \"4 1 2/5 0 3\"");
        assertThat(verdict()).isEqualTo("5 moves left");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_UP, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(verdict()).isEqualTo("1 move left");
        browser.press(Keys.ARROW_DOWN);
        assertThat(verdict()).isEqualTo("Solved in 5 moves. That is par.");
        browser.press("r");
        assertThat(verdict()).isEqualTo("5 moves left");
    }

    @Test
    void aHintIsAnArrowAndARestartCanBeUndone() {
        play("sliding \"4 1 2/5 0 3\"");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_UP, "h");
        assertThat(verdict()).isEqualTo("3 moves left. Hint: →");
        browser.press("r", "z");
        assertThat(browser.texts(".played button")).containsExactly("start", "←", "↑");
        browser.press("z");
        assertThat(verdict()).isEqualTo("4 moves left");
    }

    @Test
    void aFinishedGameIsComparedWithPar() {
        play("sliding \"1 2/0 3\"");
        browser.press(Keys.ARROW_UP, Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
        assertThat(verdict()).isEqualTo("Solved in 3 moves. That is 2 over the par of 1.");
    }

    @Test
    void thePadStaysWhereItIsUnderUndoAndHint() throws IOException {
        playOnPhone("sliding \"4 1 2/5 0 3\"");
        String places = "[...document.querySelectorAll('.tools button, .choices button')]"
                + ".map((it) => [it.title, it.offsetLeft, it.offsetTop]).join(' ')";
        Object before = browser.evaluate(places);
        choose("left");
        choose("left");
        browser.press("h");
        browser.find(".game input").click();

        assertThat(browser.texts(".played button")).containsExactly("start", "←");
        assertThat(browser.evaluate(places)).isEqualTo(before);
        assertThat(browser.find(".tools").getRect().y)
                .isLessThan(browser.find(".choices").getRect().y);
        assertThat(browser.smallestText()).isGreaterThanOrEqualTo(11);
    }

    @Test
    void amongManyMovesARepeatedTapMakesNoOther() {
        String chain = IntStream.range(0, 40)
                .mapToObj(node -> "n" + node + ">n" + (node + 1))
                .collect(Collectors.joining(" "));
        playOnPhone("graph \"" + chain + "\" --start n0 --goal n40");
        for (int taps = 0; taps < 3; taps++) {
            browser.find(".choices button").click();
        }
        assertThat(verdict()).isEqualTo("39 moves left");
        choose("n2");
        assertThat(verdict()).isEqualTo("38 moves left");
    }

    @Test
    void theBoardTakesTapsAndSwipes() {
        playOnPhone("sliding \"4 1 2/5 0 3\"");
        browser.touch(figure("5"), 0, 0);
        assertThat(state()).isEqualTo("4 1 2/0 5 3");
        browser.touch(figure("1"), 0, 50);
        assertThat(state()).isEqualTo("0 1 2/4 5 3");
        browser.touch(figure("3"), 0, 0);
        assertThat(state()).isEqualTo("0 1 2/4 5 3");
    }

    @Test
    void theKeysWorkWhileTheCheckboxHasTheFocus() {
        play("sliding \"4 1 2/5 0 3\"");
        choose("right");
        browser.press(Keys.TAB, " ", "z", Keys.ARROW_LEFT);

        assertThat(browser.evaluate("document.activeElement.checked")).isEqualTo(true);
        assertThat(verdict()).isEqualTo("4 moves left");
    }

    @Test
    void aGameOutlastsOpeningItsLevelAgainAndGoingBack() {
        shell.file("in.csv", "id,instance\na,4 1 2/5 0 3\nb,1 2/0 3\n");
        play("sliding --file in.csv");
        browser.press(Keys.ARROW_LEFT);
        browser.find(".instances button").click();
        assertThat(verdict()).isEqualTo("4 moves left");

        browser.find(".instances li:last-child button").click();
        browser.navigate().back();
        browser.await("document.querySelector('h2').textContent === 'Instance a' && " + READY);
        assertThat(verdict()).isEqualTo("4 moves left");
    }

    @Test
    void theArrowsWalkBetweenPushesButNotThroughWalls() {
        shell.plugin(new Crate());
        play("crate \"7 15\"");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, "h");
        assertThat(verdict()).isEqualTo("1 move left. Hint: ↓→→↑");

        browser.press(
                Keys.ARROW_DOWN,
                Keys.ARROW_RIGHT,
                Keys.ARROW_RIGHT,
                Keys.ARROW_RIGHT,
                Keys.ARROW_UP,
                Keys.ARROW_LEFT,
                "h");
        assertThat(verdict()).isEqualTo("1 move left. Hint: ↓←↑");
        browser.press(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ARROW_UP);
        assertThat(verdict()).isEqualTo("Solved in 1 move. That is par.");
    }

    @Test
    void theEarliestLossAndTheSolutionAreReplayed() {
        play("graph \"S>A A>X A>G\" --start S --goal G");
        browser.labelled("Replay the earliest loss").click();
        browser.await("document.querySelector('.game .bad')");
        assertThat(verdict()).isEqualTo("The level is lost, since move 2.");

        browser.labelled("Replay an optimal solution").click();
        browser.await("document.querySelector('.game .good')");
        assertThat(browser.texts(".played button")).containsExactly("start", "A", "G");
    }

    @Test
    void aPackIsListedByItsRankAndShowsThatFigure() {
        shell.file("in.csv", "id,instance\nsmall,1 2/0 3\nlarge,4 1 2/5 0 3\nodd,2 1/3 0\n");
        play("sliding --file in.csv --rank Farthest --descending");
        assertThat(browser.texts(".instances .name")).containsExactly("large", "small", "odd");
        assertThat(browser.texts(".instances .figure")).containsExactly("farthest 21", "farthest 6", "–");

        browser.labelled("Highest first").click();
        assertThat(browser.texts(".instances .name")).containsExactly("small", "large", "odd");
    }

    @Test
    void hintsLeaveACycleThatCostsNothing() {
        play("graph \"S>A:0 A>S:0 A>G:1\" --start S --goal G");
        for (int move = 0; move < 2; move++) {
            browser.press("h");
            browser.find(".hinted").click();
        }
        assertThat(verdict()).isEqualTo("Solved in 2 moves at cost 1. That is par.");
    }

    @Test
    void aPackSaysWhichLevelsCannotBeWonOrPlayed() {
        String pack = "id,instance\nsmall,1 2/0 3\nlarge,1 2 3/4 5 6/7 0 8\nodd,2 1/3 0\n";
        shell.file("in.csv", pack);
        play("sliding --file in.csv");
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
