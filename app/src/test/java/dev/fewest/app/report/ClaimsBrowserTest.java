package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A page claims no more than the run showed. */
class ClaimsBrowserTest extends BrowserTestBase {
    private static final String HARD = "8 6 7/2 5 4/3 0 1";
    private static final String WEIGHTED = " --engine wastar --heuristic manhattan --weight 5";

    /** Counts down to zero, and knows a solution that begins with a step the wrong way. */
    private static final class Detour implements Puzzle, Rules {
        @Override
        public String name() {
            return "detour";
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("2"));
        }

        @Override
        public Problem parse(Source source) {
            int[] start = source.numbers(0, 98);
            List<String> known = new ArrayList<>(List.of("more"));
            known.addAll(Collections.nCopies(start[0] + 1, "less"));
            return Problem.builder(this, source, this)
                    .start(start)
                    .goal(state -> state[0] == 0)
                    .knownSolution(known)
                    .build();
        }

        @Override
        public Shape shape() {
            return Shape.of(100);
        }

        @Override
        public void moves(int[] state, Moves out) {
            out.add(0)[0] = Math.max(0, state[0] - 1);
            out.add(1)[0] = Math.min(99, state[0] + 1);
        }

        @Override
        public String moveName(int[] state, int move) {
            return move == 0 ? "less" : "more";
        }
    }

    private static final class ClosedPipe extends OutputStream {
        @Override
        public void write(int bits) throws IOException {
            throw new IOException("Broken pipe");
        }
    }

    @Test
    void everySettingThatChangesTheAnswerIsShown() {
        shell.file("fewest.properties", "max-expanded=5000\n");
        report("analyze sliding \"1 2/0 3\" --forbid R --format json", 0);
        browser.await("document.querySelector('.game')");
        assertThat(browser.texts(".settings .mono")).containsExactly("--forbid R", "--max-expanded 5000");
        assertThat(browser.texts(".game [role=status]")).containsExactly("This level cannot be won with --forbid R.");

        report("explore sliding \"1 2/0 3\" --forbid R --max-depth 1", 0);
        assertThat(browser.texts(".settings .mono")).contains("--forbid R", "--max-depth 1");
    }

    @Test
    void anUnprovenSolutionHasItsBoundsAndItsExcessInAnotherTone() {
        shell.file("in.csv", "id,instance,expected\nhard," + HARD + ",31\nother," + HARD + ",\n");
        report("solve sliding --file in.csv" + WEIGHTED, 0);

        assertThat(browser.texts(".badge.good")).isEmpty();
        assertThat(browser.texts(".instances .badge.warn"))
                .hasSize(2)
                .allMatch(it -> it.matches("unproven · \\d+–\\d+"));
        assertThat(browser.find(".facts").getText())
                .contains("Lower bound", "Upper bound", "over the expected 31", "weight=5");
        browser.find(".instances li:last-child button").click();
        assertThat(browser.find(".facts").getText()).containsPattern("at most \\d+ .* over the optimum");
    }

    @Test
    void aLimitWithASolutionInHandHasBothBoundsAndIsReplayed() {
        shell.plugin(new Detour());
        report("solve detour 50 --max-expanded 5", 3);
        assertThat(browser.texts(".badge.warn")).singleElement().asString().matches("limit · \\d+–5[02]");
        assertThat(browser.texts(".badge.good")).isEmpty();
        assertThat(browser.find(".facts").getText())
                .contains("moves, not proven optimal", "Lower bound", "Upper bound");

        browser.press(Keys.END);
        assertThat(browser.find(".player [role=status]").getText()).matches("Step (5[02]) of \\1: less");
    }

    @Test
    void runsAgreeOnlyOnOneProvenCost() {
        String compare = "compare sliding \"" + HARD + "\" --heuristic manhattan ";
        report(compare + "--run astar --run \"wastar weight=5\"", 0);
        assertThat(browser.texts(".badge.good")).containsExactly("31");
        assertThat(browser.texts(".badge.warn")).contains("costs differ", "1 unproven");
        assertThat(browser.labelled("Answers").getText()).contains(", unproven", "lower bound", "over the optimum");

        report(compare + "--run \"wastar weight=5,5\"", 0);
        assertThat(browser.texts(".badge.good")).isEmpty();
        assertThat(browser.texts(".badge.warn")).contains("unproven");
    }

    @Test
    void aClosedPipeInterruptsAReportOnlyIfInstancesWereLeft() {
        shell.stdout(new ClosedPipe()).line("solve sliding \"1 2/0 3\" --report r.html");
        browser.open(folder.resolve("r.html"));
        assertThat(browser.texts("h2")).containsExactly("1 move");
        assertThat(browser.texts(".notice")).isEmpty();

        shell.file("in.txt", "1 2/0 3\n".repeat(5000)).line("solve sliding --file in.txt --threads 1 --report r.html");
        browser.open(folder.resolve("r.html"));
        assertThat(browser.texts("main > .notice")).singleElement().asString().contains("interrupted");
    }

    @Test
    void anUnsolvableLevelWithAParIsCalledUnsolvable() {
        shell.file("in.csv", "id,instance,expected\neasy,1 2/0 3,1\nodd,2 1/3 0,4\n");
        report("analyze sliding --file in.csv", 1);
        assertThat(browser.texts(".instances .badge")).containsExactly("unsolvable, not as expected", "solvable · 1");

        browser.find("[aria-label=Show] option[value=unsolvable]").click();
        assertThat(browser.texts(".instances .name")).containsExactly("odd");
    }

    @Test
    void aLevelThatCannotBeLostHasNoWinChance() {
        report("analyze sliding \"1 2/0 3\"", 0);
        assertThat(browser.find(".facts").getText()).contains("cannot be lost").doesNotContain("100%");

        report("analyze graph \"S>G S>X\" --start S --goal G", 0);
        assertThat(browser.find(".facts").getText()).contains("wins before losing: 50%");
    }
}
