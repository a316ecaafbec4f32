package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTableTest extends ShellTest {
    private static final String HOMEWORK = """
            id,instance,deadends,Solution,expected
            best,0011,,"3+,4+",2
            long,0001,,4+ 4+ 4-,1
            dead,0002,0001,4+ 4+,
            short,0002,,4+,
            blank,0000,,,
            boast,0001,,4+,3
            none,0001,0001,,-1
            gave-up,0001,,unsolvable,
            typo,12,,4+,
            """;

    private Ran verify(String flags) {
        return shell.file("t.csv", HOMEWORK).line("verify lock --file t.csv --column moves=solution " + flags);
    }

    @Test
    void eachRowGetsItsVerdict() {
        Ran ran = verify("--format json").exits(1);
        assertThat(ran.field("verdict"))
                .containsExactly(
                        "solves",
                        "solves",
                        "illegal",
                        "unsolved",
                        "solves",
                        "mismatch",
                        "unchecked",
                        "unchecked",
                        "invalid");
        assertThat(ran.field("cost")).containsExactly(2L, 3L, null, 1L, 0L, 1L, null, null, null);
    }

    @Test
    void optimalHoldsEachRowAgainstASearch() {
        Ran ran = verify("--optimal --format json --junit t.xml").exits(1);
        assertThat(ran.field("verdict"))
                .containsExactly(
                        "optimal",
                        "suboptimal",
                        "illegal",
                        "unsolved",
                        "optimal",
                        "mismatch",
                        "unsolvable",
                        "mismatch",
                        "invalid");
        assertThat(ran.field("distance")).containsExactly(2L, 1L, 4L, 2L, 0L, 1L, -1L, 1L, null);
        assertThat(folder.resolve("t.xml"))
                .content()
                .contains("fewest.verify.lock", "tests=\"9\" failures=\"5\" errors=\"1\"", "a solution that costs 1");
        assertThat(verify("--optimal").out()).contains("t.csv:3: 0001", "9 rows: 2 optimal, 1 suboptimal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void ourOwnAnswersPass(String format) {
        String answers = shell.stdin("8 6 7/2 5 4/3 0 1\n1 2/3 0\n2 1/3 0\n")
                .line("solve sliding - --format " + format)
                .out();
        assertThat(shell.stdin(answers)
                        .line("verify sliding - --optimal --format json")
                        .exits(0)
                        .field("verdict"))
                .containsExactly("optimal", "optimal", "unsolvable");
    }

    @Test
    void aStoppedSearchLeavesARowUndecided() {
        shell.file("t.csv", "instance,moves\n0002,4+ 4+ 4+ 4-\n");
        assertThat(json("verify lock --file t.csv --optimal --engine bfs --max-expanded 1")
                        .exits(3)
                        .object())
                .containsEntry("verdict", "undecided")
                .containsEntry("optimal", null);
    }

    @Test
    void aFileWithoutMovesIsRefused() {
        shell.file("t.csv", "instance,answer\n0001,4+\n").file("t.txt", "0001\n");
        shell.line("verify lock --file t.csv").isRefused("--column moves=HEADING");
        shell.line("verify lock --file t.txt").isRefused("'moves'");
        shell.line("verify lock --file t.txt --moves 4+").exits(0);
    }

    @Test
    void aMoveThatCannotBeReadGetsAHintButAnIllegalOneDoesNot() {
        assertThat(shell.line("verify lock 0001 --moves turn").exits(1).out()).contains("spelt as in '1+ 1- 2+'");
        assertThat(shell.line("verify lock 0002 --deadends 0001 --moves 4+")
                        .exits(1)
                        .out())
                .contains("not legal")
                .doesNotContain("spelt");
    }
}
