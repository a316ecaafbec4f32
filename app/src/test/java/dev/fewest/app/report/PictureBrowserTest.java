package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PictureBrowserTest extends BrowserTestBase {
    private static final String WIDTH = "document.querySelector('.picture').getBoundingClientRect().width";

    /** Twenty towns, with a road to the next one east and to the next one south. */
    private static String towns() {
        return IntStream.range(0, 20)
                .mapToObj(town -> (town % 5 < 4 ? "Town" + town + "-Town" + (town + 1) + ":" + (70 + town) + " " : "")
                        + (town < 15 ? "Town" + town + "-Town" + (town + 5) + ":" + (100 + town) + " " : ""))
                .collect(Collectors.joining());
    }

    @Test
    void twentyTownsAreLaidOutApartAndCanBeReadAndEnlarged() throws IOException {
        Path page = report("solve graph \"" + towns() + "\" --start Town0 --goal Town19", 0);
        browser.photograph("towns-wide");
        browser.openOnPhone(page);
        browser.photograph("towns-narrow");

        assertThat(browser.smallestText()).isGreaterThanOrEqualTo(11);
        assertThat(browser.number("""
                (boxes => boxes.flatMap((a) => boxes.filter((b) =>
                    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length)(
                  [...document.querySelectorAll('.picture rect')].map((rect) => rect.getBoundingClientRect()))""")).as("each town overlaps only itself").isEqualTo(20);
        assertThat(browser.number("""
                Math.max(...[...document.querySelectorAll('.link path')].map((path) => path.getTotalLength()))""")).as("no road crosses the map").isLessThan(600);
        assertThat(browser.texts(".goal")).containsExactly("GoalTown19");

        double width = browser.number(WIDTH);
        browser.find(".enlarge").click();
        assertThat(browser.number(WIDTH)).isGreaterThan(1.5 * width);
        assertThat(browser.fitsAcross()).isTrue();
    }

    @Test
    void ofParallelEdgesOnlyTheOneThatIsTakenIsMarked() {
        report("solve graph \"S>A:5 S>A:2 G-A:7 G-A:3\" --start S --goal G", 0);
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.texts(".link.path")).containsExactly("2", "3");
        assertThat(browser.texts(".link.walked")).containsExactly("2");
    }

    @Test
    void aWideBoardKeepsItsCaptionsLargeAndHasItsKeyAndGoal() {
        shell.plugin(new TokenRow());
        browser.openOnPhone(report("solve tokens 3", 0));

        assertThat(browser.texts(".picture .text")).hasSize(20).startsWith("slot 0");
        assertThat(browser.texts(".key li")).containsExactly("the token", "Slots count from 0.");
        assertThat(browser.texts(".goal .picture")).containsExactly("first slot");
        assertThat(browser.smallestText()).isGreaterThanOrEqualTo(11);
        assertThat(browser.fitsAcross()).isTrue();
    }

    @Test
    void whatADeclaredMoveChangedIsMarked() {
        shell.plugin(new TokenRow());
        report("solve tokens 3", 0);
        assertThat(browser.texts(".changed")).isEmpty();
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.texts(".changed")).hasSize(1);
        assertThat(browser.texts(".box.changed")).hasSize(1);
    }

    @Test
    void theGoalStandsBesideABoardWithNoSolutionAndOnlyANetworkNeedsTheLibrary() throws IOException {
        Path page = report("solve sliding \"2 1/3 0\"", 0);

        assertThat(browser.find(".goal .picture").getDomAttribute("aria-label")).isEqualTo("1 2/3 0");
        assertThat(Files.size(page)).isLessThan(150_000);
    }

    @Test
    void aFigureFollowsThePathOfItsMove() {
        shell.plugin(new Crate());
        report("solve crate \"7 15\"", 0);
        // Frames come when the test says, so that none is missed on a busy machine.
        browser.evaluate("""
                (window.now = 0, window.due = [], performance.now = () => window.now,
                  window.requestAnimationFrame = (frame) => due.push(frame))""");
        browser.press(Keys.ARROW_RIGHT);

        assertThat(browser.evaluate("""
                [...new Set(Array.from({ length: 100 }, () => {
                  window.now += 5;
                  due.splice(0).forEach((frame) => frame());
                  const player = document.querySelector('.picture > g:last-child text');
                  return ['x', 'y'].map((axis) => Math.floor(player.getAttribute(axis) / 100)).join();
                }))].join(' ')""")).isEqualTo("1,1 1,2 1,3 2,3 3,3 3,2");
    }
}
