package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class CompareBrowserTest extends BrowserTestBase {
    private static final String SCORES = "[aria-label='Wins, ties and losses'] ";

    @Test
    void aRunsLossesAreListedAsLinksThatTheKeyboardReaches() throws IOException {
        shell.file("in.csv", "id,instance\nnear,1 2 3/4 5 6/7 0 8\nfar,8 6 7/2 5 4/3 0 1\n");
        Path page = report("compare sliding --file in.csv --run \"wastar heuristic=manhattan weight=5,1\"", 0);
        assertThat(browser.texts(SCORES + "tbody tr")).endsWith("Expanded110", "Cost011");

        browser.find("[title='Losses by cost']").click();
        assertThat(browser.texts(".duel a")).containsExactly("far");
        for (int tabs = 0; tabs < 10 && !"A".equals(browser.evaluate("document.activeElement.tagName")); tabs++) {
            browser.press(Keys.TAB);
        }
        browser.press(Keys.ENTER);
        browser.await("document.querySelector('h2 a').textContent === 'Instance far'");

        assertThat(browser.texts("[aria-label=Rival] option")).containsExactly("wastar weight=5", "wastar weight=1");
        browser.photograph("duel-wide");
        browser.openOnPhone(page);
        browser.photograph("duel-narrow");
    }

    @Test
    void aRunThatAnswersNothingLeavesTheOthersTheirMeansAndSortsLast() {
        report(
                "compare sliding \"8 6 7/2 5 4/3 0 1\" --run bfs --run \"astar heuristic=manhattan,linear-conflict\""
                        + " --max-expanded 50000",
                3);
        assertThat(browser.texts("[aria-label=Runs] td[data-title=Cost]")).containsExactly("–", "31", "31");

        browser.find("[aria-label=Runs] [data-title=Expanded] button").click();
        assertThat(browser.texts("[aria-label=Runs] tbody th"))
                .containsExactly("astar heuristic=linear-conflict ", "astar heuristic=manhattan ", "bfs ");
        browser.press(Keys.ENTER);
        assertThat(browser.texts("[aria-label=Runs] tbody th"))
                .startsWith("astar heuristic=manhattan ")
                .endsWith("bfs ");
    }

    @Test
    void randomInstancesAreDistinctEvenIfThatLeavesFewer() {
        assertThat(shell.line("compare sliding --size 2x2 --random 100 --run bfs --summary --report r.html")
                        .exits(0)
                        .err())
                .contains("only 11 distinct instances");
        browser.open(folder.resolve("r.html"));
        assertThat(browser.texts(".instances .mono")).hasSize(11).doesNotHaveDuplicates();
    }
}
