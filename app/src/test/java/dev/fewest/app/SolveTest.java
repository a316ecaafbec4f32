package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest extends ShellTest {
    @Test
    void jsonHasEveryFieldWhateverHappens() {
        shell.file("locks.txt", "0001\n202\n");
        List<Map<String, Object>> rows =
                json("solve lock --file locks.txt").exits(2).json();
        assertThat(rows)
                .allSatisfy(row -> assertThat(row)
                        .containsOnlyKeys(
                                "id",
                                "puzzle",
                                "instance",
                                "options",
                                "engine",
                                "status",
                                "distance",
                                "optimal",
                                "moves",
                                "path",
                                "lowerBound",
                                "reason",
                                "expanded",
                                "generated",
                                "seconds",
                                "heuristic",
                                "encoder",
                                "expected",
                                "file",
                                "line",
                                "engineOptions",
                                "peakMemory",
                                "setupSeconds",
                                "upperBound"));
        assertThat(rows.get(0))
                .containsEntry("status", "solved")
                .containsEntry("distance", 1L)
                .containsEntry("optimal", true)
                .containsEntry("moves", List.of("4+"))
                .containsEntry("path", List.of("0000", "0001"));
        assertThat(rows.get(0).get("engine")).isNotIn("auto", null);
        assertThat(rows.get(1))
                .containsEntry("status", "invalid")
                .containsEntry("distance", null)
                .containsEntry("file", "locks.txt")
                .containsEntry("line", 2L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                WALKTHROUGH + "|6",
                WALLED_IN + " --engine idastar|-1",
                "lock 0000|0",
                "lock 0000 --deadends 0000|-1",
                "lock 0001 --deadends 0001|-1",
                "lock 02 --wheels 2 --digits 5 --deadends 01 --engine bibfs|3",
                "sliding \"1 2 3/4 5 6/7 0 8\"|1",
                "sliding \"3 8 1/6 5 4/0 2 7\"|26",
                "sliding \"1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12\"|1",
                "sliding \"1 2 3/4 5 6/7 8 0\" --goal snail|-1",
                "sliding \"2 3 1 0\" --size 1x4|-1",
                "sliding \"- 1/3 2\"|2",
                "sliding -1/32|2",
                "graph \"S>A:1 S>B:3 A>B:1 B>G:3\" --start S --goal G --estimates A=4|5",
                "graph \"S>A:2 A>A:0 A>G:3\" --start S --goal G|5"
            })
    void answersTheKnownCases(String arguments, long distance) {
        assertThat(json("solve " + arguments).exits(0).object()).containsEntry("distance", distance);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {WALKTHROUGH + "|58", "lock 5555|187723920384", "sliding \"8 6 7/2 5 4/3 0 1\"|40", WALLED_IN + "|0"
            })
    void countsSolutions(String arguments, String count) {
        assertThat(json("solve " + arguments + " --count").exits(0).object()).containsEntry("solutions", count);
    }

    @Test
    void listsEverySolutionOnce() {
        assertThat(json("solve " + WALKTHROUGH + " --all").exits(0).field("moves"))
                .hasSize(58)
                .doesNotHaveDuplicates();
        assertThat(shell.line("solve lock 0011 --all").out()).contains("3+ 4+\n", "4+ 3+\n", "solutions  2 optimal");
        assertThat(json("solve " + WALLED_IN + " --all").exits(0).object()).containsEntry("status", "unsolvable");
    }

    @Test
    void refusesBadInstancesInOneLine() {
        shell.line("solve lock 202").isRefused("4 wheels", "zeros", "--wheels");
        shell.line("solve graph \"S>G:3 S>A:1 A>G:1\" --start S --goal G --estimates A=5")
                .isRefused("A");
        shell.line("solve graph S>G:3 --start S --goal G --engine bfs").isRefused("unsupported");
    }

    @Test
    void aLimitIsNotUnsolvable() {
        Map<String, Object> row =
                json("solve lock 5555 --max-expanded 10").exits(3).object();
        assertThat(row).containsEntry("status", "limit").containsEntry("distance", null);
        assertThat((Long) row.get("lowerBound")).isBetween(1L, 20L);
    }

    @Test
    void theNextInstanceRunsAfterMemoryRanOut() {
        shell.file("boards.txt", "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0\n1 2 3/4 5 6/7 0 8\n");
        Ran ran = json("solve sliding --file boards.txt --engine bfs --max-memory 4m")
                .exits(3);
        assertThat(ran.field("status")).containsExactly("limit", "solved");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0002|2||0",
                "0002|3||1",
                "0002|1||1",
                "0002|-1||1",
                "0009|-1||0",
                "0009|1||1",
                "5555|20|--max-expanded 50|3",
                "5555|1|--max-expanded 50|1",
                "5555|-1|--max-expanded 50|3"
            })
    void comparesExpectedWithTheAnswerOrTheBound(String lock, long expected, String flags, int code) {
        shell.file("t.csv", "instance,expected\n" + lock + "," + expected);
        Ran ran = json("solve lock --deadends 0009 --engine bfs --file t.csv " + Objects.toString(flags, ""))
                .exits(code);
        assertThat(String.valueOf(ran.object().get("reason")).startsWith("expected"))
                .isEqualTo(code == 1);
    }

    @Test
    void anEngineThatIsNotOptimalMayExceedExpectedButNotBeatIt() {
        shell.plugin(new ScriptedEngine(
                false,
                context -> Outcome.solvedAlong(List.of(new int[] {0}, new int[] {1}, new int[] {0}, new int[] {1}))));
        String line = "solve lock --wheels 1 --engine scripted --file -";
        shell.stdin("instance,expected\n1,1");
        assertThat(json(line).exits(0).object()).containsEntry("optimal", false).containsEntry("distance", 3L);
        shell.stdin("instance,expected\n1,4");
        json(line).exits(1);
    }

    @Test
    void theFirstListedExitCodeWins() {
        String line = "solve echo --file -";
        shell.stdin("instance,expected\nfine,0\n").line(line).exits(0);
        shell.stdin("instance,expected\n!invalid,\n!throw,\nfine,0\n")
                .line(line)
                .exits(4);
        shell.stdin("instance,expected\n!invalid,\nfine,7\n!throw,\n")
                .line(line)
                .exits(1);
        shell.stdin("5555\n202\n").line("solve lock --file - --max-expanded 3").exits(2);
    }

    @Test
    void namesAnEngineThatThrowsWithoutAStackTrace() {
        shell.plugin(new ScriptedEngine(true, context -> {
            throw new IllegalStateException("a bug");
        }));
        assertThat(shell.line("solve lock 0001 --engine scripted").exits(4).err())
                .hasLineCount(1)
                .contains("scripted", "a bug");
        assertThat(shell.line("solve lock 0001 --engine scripted --verbose")
                        .exits(4)
                        .err())
                .contains("at dev.fewest");
    }

    @Test
    void textShowsTheGoalTheMovesAndTheBoards() {
        Ran ran = shell.line("solve sliding \"4 1 2/5 0 3\" --steps").exits(0);
        assertThat(ran.out())
                .startsWith("solved in 5 moves (optimal)\n")
                .contains("goal=blank-last", "L U R R D", "5. D", "4 5 .");
        assertThat(ran.out() + ran.err()).doesNotContain("\033");
        assertThat(ran.err()).isEmpty();
    }

    @Test
    void aBatchIsAnAlignedTableWithATally() {
        shell.file("t.csv", "id,instance,expected\nfirst,0001,1\nb,0002,3\nc,2,\n");
        List<String> lines =
                shell.line("solve lock --file t.csv").exits(1).out().lines().toList();
        assertThat(lines.get(1).indexOf("solved")).isEqualTo(lines.get(0).indexOf("status"));
        assertThat(lines.get(2)).contains("t.csv:3: expected 3, but found 2");
        assertThat(lines).endsWith("3 instances: 2 solved, 1 invalid; 1 as expected; 1 not as expected");
    }

    @Test
    void verboseLogsToStandardErrorAlone() {
        Ran ran = json("solve lock 0001 --engine BFS --verbose").exits(0);
        assertThat(ran.object()).containsEntry("engine", "bfs");
        assertThat(ran.err())
                .contains("DEBUG", "Loaded echo", "Instance 1: bfs")
                .doesNotContain("Loaded lock");
    }

    @Test
    void coloursOnlyWhereAskedOrOnATerminal() {
        assertThat(shell.line("solve lock 0001 --color always").out()).startsWith("\033[32msolved");
        assertThat(shell.terminal().line("solve lock 0001").out()).startsWith("\033[32msolved");
        assertThat(shell.line("solve lock 0001 --color never").out()).doesNotContain("\033");
        assertThat(json("solve lock 0001").out()).doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "csv"})
    void controlCharactersNeverReachATerminal(String format) {
        String hostile = "a\033[2J\u009b\u202e\rb";
        Ran ran = shell.terminal()
                .run("solve", "echo", hostile, "--colour", hostile, "--format", format, "--color", "never");
        assertThat(ran.out()).contains("[2J").doesNotContain("\033", "\u009b", "\u202e", "\r");
        assertThat(shell.run("solve", hostile, "--color", "never").err())
                .hasLineCount(1)
                .doesNotContain("\033", "\u009b");
    }

    @Test
    void aListOfNamesInOneForbidFailsTheRun() {
        assertThat(shell.line("solve lock 0009 --forbid 4-,3-").exits(2).err()).contains("forbade nothing");
        assertThat(shell.line("solve lock 0009 --forbid 5-").exits(0).err()).contains("matched no move");
    }
}
