package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Our own output reads back whole, and what is not ours gets one message. */
class ReadBackTest extends ShellTest {
    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "csv --fields id,instance,options", "json --fields instance,options"})
    void anIndentedInstanceKeepsItsSpaces(String format) {
        for (String level : List.of("  ####\n###  #\n#@$. #", "  ##|#@$.# ")) {
            shell.file(
                    "out",
                    shell.line("solve echo \"" + level + "\" --colour blue --format " + format)
                            .out());
            Ran again = json("solve echo --file out").exits(0);
            assertThat(again.object())
                    .containsEntry("instance", level)
                    .containsEntry("options", Map.of("colour", "blue"));
            assertThat(again.err()).isEmpty();
        }
    }

    @Test
    void whatGenerateAndSolvePrintAsJsonReadsBack() {
        String made = json("generate sliding --size 2x3 --goal blank-first --distance 5 --number 2")
                .out();
        Ran solved = shell.stdin(made).line("solve sliding - --format json").exits(0);
        assertThat(solved.field("expected")).containsExactly(5L, 5L);
        assertThat(shell.stdin(solved.out())
                        .line("solve sliding - --column expected=distance")
                        .exits(0)
                        .out())
                .contains("2 as expected");
    }

    @Test
    void jsonLinesMayDifferInTheirKeysAndABadOneSpoilsOnlyItself() {
        shell.file("t.jsonl", """

                {"instance": "0001", "id": 7, "expected": null}
                {"deadends": ["0001", "0003"], "instance": "0002", "expected": 4.0}
                {"instance": "0003", "instance": "0004"}
                {"instance": "00
                {"instance": "01", "options": {"wheels": 2}, "expected": NaN}
                """);
        Ran ran = json("solve lock --file t.jsonl").exits(2);
        assertThat(ran.field("distance")).containsExactly(1L, 4L, null, null, 1L);
        assertThat(ran.field("id")).startsWith("7", "2");
        assertThat(ran.field("line")).startsWith(2L, 3L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{\"instance\":\"a\"}]", "{\n  \"id\": 1,\n  \"instance\": \"a\"\n}"})
    void otherLayoutsOfJsonAreNotLeftToThePuzzle(String text) {
        shell.stdin(text).line("solve echo -").isRefused("one whole object on each line");
    }

    @Test
    void aTableForAnotherPuzzleIsRefused() {
        shell.file("t.csv", "id,puzzle,instance\n1,lock,3 1 2 0\n2,lock,1 2 3 0\n");
        json("solve sliding --file t.csv").isRefused("t.csv:2", "'lock', not sliding");
        json("solve sliding --file t.csv --ignore-column puzzle").exits(0);
        shell.file("t.csv", "puzzle,instance\nlock,3 1 2 0\nSliding,1 2 3 0\nThe third,1 2 0 3\n");
        assertThat(json("solve sliding --file t.csv").exits(2).field("status"))
                .containsExactly("invalid", "solved", "solved");
        shell.stdin("{\"puzzle\":\"not-installed\",\"instance\":\"0001\",\"options\":{}}");
        json("solve lock -").isRefused("not-installed");
    }

    @Test
    void aFileInAnotherFormatGetsOneMessageWithAnExample() {
        shell.file("t.txt", "!invalid\n".repeat(3)).file("long.txt", "!invalid\n".repeat(5000));
        json("solve echo --file t.txt").isRefused("t.txt is not in a format", "line 1: that is no", "it's $5");
        json("solve echo --file long.txt").isRefused("long.txt is not in a format");
        shell.file("t.txt", "!invalid\n".repeat(3) + "good\n");
        assertThat(json("solve echo --file t.txt").field("line")).containsExactly(1L, 2L, 3L, 4L);
    }

    @Test
    void aBadOptionIsNotBlamedOnTheFile() {
        Ran ran = shell.file("t.txt", "0001\n0002\n0003\n").line("solve lock --file t.txt --deadends 12");
        ran.isRefused("'12'");
        assertThat(ran.err()).doesNotContain("t.txt");
    }

    @Test
    void anEncodingHoldsForTablesAndForTheFilesOfOptions() {
        Charset windows = Charset.forName("windows-1252");
        shell.file("t.csv", "id;instance\nCaf\u00e9;x\n".getBytes(windows)).file("w.txt", "\u20ac".getBytes(windows));
        assertThat(json("solve echo --file t.csv").exits(2).out()).contains("--encoding");
        assertThat(json("solve echo --file t.csv --words w.txt --encoding windows-1252")
                        .object())
                .containsEntry("id", "Caf\u00e9")
                .containsEntry("instance", "x\u20ac");
        json("solve echo --file t.csv --encoding klingon").isRefused("--encoding", "windows-1252");
    }

    @Test
    void aFileOfAnOptionIsNamedFromTheCurrentFolder() {
        shell.file("pack/t.csv", "instance,words\na,w.txt\n")
                .file("pack/w.txt", "!")
                .file("pack/p", "words=w.txt");
        for (String input : List.of("--file pack/t.csv", "a --config pack/p")) {
            assertThat(options(json("solve echo " + input).object()))
                    .containsEntry("words", Path.of("pack", "w.txt").toString());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"2.75|0", "2,75|0", "2.750000|0", "275e-2|0", "2.7|1", "2.751|1", "275|1", "2,750|2"})
    void expectedIsInTheUsersUnit(String expected, int code) {
        shell.file("t.tsv", "instance\texpected\nS>A:1.5 A>G:1.25\t" + expected);
        Ran ran = json("solve graph --file t.tsv").exits(code);
        assertThat(ran.object()).containsEntry("distance", code == 2 ? null : 2.75);
    }
}
