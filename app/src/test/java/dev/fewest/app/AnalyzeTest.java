package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeTest {
    /** From S a player goes to A, B or the pit X; from A to G or X; from B to G. */
    private static final String FORK = "analyze graph \"S>A S>B S>X A>G A>X B>G\" --start S --goal G";

    private static final String PACK = """
            id,instance
            odd,2 1/3 0
            long,4 5 0/1 2 3
            bad,1 1
            short,1 2/0 3
            """;

    @TempDir
    Path folder;

    private Shell shell() {
        return new Shell(folder).file("pack.csv", PACK);
    }

    @Test
    void givesALevelsFigures() {
        assertThat(shell().line(FORK + " --format json").exits(0).object())
                .containsEntry("status", "solved")
                .containsEntry("states", 5L)
                .containsEntry("dead", 1L)
                .containsEntry("distance", 2L)
                .containsEntry("solutions", "2")
                .containsEntry("farthest", 2L)
                .containsEntry("winChance", 0.5)
                .containsEntry("earliestLoss", 1L)
                .containsEntry("forced", 1L);
        assertThat(shell().line(FORK).out()).contains("5 states, 1 of them dead", "at move 1: X", "G!");
    }

    @Test
    void forbiddenMovesAreNoPartOfTheSpace() {
        assertThat(shell().line(FORK + " --forbid B --format json").object())
                .containsEntry("states", 4L)
                .containsEntry("solutions", "1")
                .containsEntry("winChance", 0.25);
        assertThat(shell().line(FORK + " --forbid G --format json").exits(0).object())
                .containsEntry("status", "unsolvable")
                .containsEntry("dead", 4L)
                .containsEntry("distance", -1L)
                .containsEntry("winChance", 0.0);
    }

    @Test
    void levelsWithoutTheFigureAreRankedLast() {
        String ranked = "analyze sliding --file pack.csv --format json --rank ";
        assertThat(shell().line(ranked + "distance").exits(2).field("id"))
                .containsExactly("short", "long", "odd", "bad");
        assertThat(shell().line(ranked + "distance --descending").field("id"))
                .containsExactly("long", "short", "odd", "bad");
        assertThat(shell().line(ranked + "winchance").field("id")).containsExactly("odd", "long", "short", "bad");
        shell().line(ranked + "fun").isRefused("'fun'", "winChance");
        shell().line("analyze sliding --file pack.csv --descending").isRefused("--rank");
    }

    @Test
    void parIsHeldToExpected() {
        Ran ran = shell().file("par.csv", "instance,expected\n1 2/0 3,1\n1 2/0 3,2\n2 1/3 0,4\n")
                .line("analyze sliding --file par.csv")
                .exits(1);
        assertThat(ran.out()).contains("expected 2, but found 1", "it is unsolvable", "1 as expected; 2 not as");
    }

    @Test
    void exportsEachStateInTheUsersUnit() throws IOException {
        shell().line("analyze graph \"S>A:0.5 S>G:1.5 A>G:1 A>X:2\" --start S --goal G --export h.csv")
                .exits(0);
        assertThat(Files.readAllLines(folder.resolve("h.csv")))
                .containsExactly("id,state,distance,bestMoves", "1,S,1.5,A G", "1,A,1,G", "1,G,0,", "1,X,-1,");
    }

    @Test
    void aLimitGivesNoFigureAndKeepsTheOldExport() {
        Ran ran = shell().file("h.csv", "old")
                .line("analyze lock 1234 --max-expanded 50 --export h.csv --format json")
                .exits(3);
        assertThat(ran.object())
                .containsEntry("status", "limit")
                .containsEntry("states", null)
                .containsEntry("distance", null);
        assertThat(ran.err()).contains("no level was finished");
        assertThat(folder.resolve("h.csv")).hasContent("old");
    }

    @Test
    void theExportMayNotReplaceTheInput() {
        shell().line("analyze sliding --file pack.csv --export pack.csv").isRefused("the same file");
    }
}
