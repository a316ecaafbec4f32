package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest extends ShellTest {
    /** Turns the only wheel from 0 to 1 the long way round. */
    private static Outcome longWayRound() {
        return Outcome.solvedAlong(List.of(new int[] {0}, new int[] {2}, new int[] {1}));
    }

    @Test
    void listsMultiplyAndEveryLabelIsDistinct() {
        Ran ran = json("compare lock 0012 --run \"astar heuristic=none,manhattan encoder=bits, radix\" --run bfs,BFS")
                .exits(0);
        assertThat(ran.field("run"))
                .containsExactly(
                        "astar heuristic=none encoder=bits",
                        "astar heuristic=none encoder=radix",
                        "astar heuristic=manhattan encoder=bits",
                        "astar heuristic=manhattan encoder=radix",
                        "bfs",
                        "bfs #2");
        assertThat(ran.field("encoder")).startsWith("bits", "radix", "bits", "radix");
        assertThat(ran.field("distance")).containsOnly(3L);
        assertThat(ran.json().get(0).keySet())
                .containsAll(json("solve lock 0012").object().keySet());
    }

    @Test
    void meansAreOverTheInstancesThatAllRunsSolved() {
        shell.file("t.txt", "0001\n0002\n5555\n0009\n")
                .file("fewest.properties", "lock.run=bfs; astar heuristic=manhattan\nmax-expanded=500\ndeadends=0009");
        List<Object> expanded = json("compare lock --file t.txt").exits(3).field("expanded");
        Ran summary = json("compare lock --file t.txt --summary").exits(3);
        assertThat(summary.json().get(0))
                .containsAllEntriesOf(
                        Map.of("instances", 4L, "solved", 2L, "unsolvable", 1L, "limit", 1L, "solvedByAll", 2L));
        assertThat(summary.field("solved")).containsExactly(2L, 3L);
        assertThat(summary.field("meanCost")).containsExactly(1.5, 1.5);
        assertThat(((Number) summary.field("meanExpanded").get(1)).doubleValue())
                .isEqualTo(((Long) expanded.get(1) + (Long) expanded.get(3)) / 2.0);
        assertThat(shell.line("compare lock --file t.txt").out()).containsPattern("\nbfs +3/4 +1.50");
    }

    @Test
    void optimalRunsThatDisagreeFailButAnInexactOneMayBeLonger() {
        String line = "compare lock 1 --wheels 1 --digits 3 --run scripted --run bfs";
        Ran ran = new Shell(folder)
                .plugin(new ScriptedEngine(true, context -> longWayRound()))
                .line(line);
        assertThat(ran.exits(1).out()).contains("less than 2, but bfs found one that costs 1", "wrong on 1 instance");
        new Shell(folder)
                .plugin(new ScriptedEngine(false, context -> longWayRound()))
                .line(line)
                .exits(0);
        new Shell(folder)
                .plugin(new ScriptedEngine(true, context -> Outcome.stopped("tired", 2)))
                .line(line)
                .exits(1);
    }

    @Test
    void csvHasAColumnForEachOptionAndReadsBack() throws IOException {
        shell.plugin(new ScriptedEngine(false, context -> longWayRound()));
        String csv = shell.line(
                        "compare lock 1 --wheels 1 --digits 3 --run bfs --run \"scripted beam=5,6\" --format csv")
                .exits(0)
                .out();
        List<CSVRecord> rows = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv))
                .getRecords();
        assertThat(rows).extracting(row -> row.get("engineOptions.beam")).containsExactly("", "5", "6");
        assertThat(rows).extracting(row -> row.get("options.digits")).containsOnly("3");
        assertThat(shell.stdin(csv).line("verify lock - --format json").exits(0).field("cost"))
                .containsExactly(1L, 2L, 2L);
    }

    @Test
    void randomInstancesAreTheSameForEveryRunAndAnyNumberOfJobs() {
        String line = "compare sliding --size 2x3 --random 4 --seed 5 --run bfs,idastar";
        List<Object> instances = json(line).exits(0).field("instance");
        assertThat(instances).hasSize(8).isEqualTo(json(line + " --jobs 3").field("instance"));
        assertThat(instances.get(0)).isEqualTo(instances.get(1));
        assertThat(json(line).field("distance")).doesNotContain(-1L, 0L);
        assertThat(json("compare echo x --random 1 --run bfs").field("distance"))
                .containsExactly(0L);
    }

    @Test
    void aStoppedSearchKeepsTheSolutionThatItHas() {
        shell.plugin(new ScriptedEngine(false, context -> {
            context.offer(longWayRound());
            return Outcome.stopped("tired", 1);
        }));
        String line = "solve lock 1 --wheels 1 --digits 3 --engine scripted --beam 4";
        assertThat(json(line).exits(0).object())
                .containsAllEntriesOf(Map.of("status", "solved", "optimal", false, "distance", 2L, "lowerBound", 1L))
                .containsEntry("engineOptions", Map.of("beam", "4"))
                .containsKeys("peakMemory", "setupSeconds");
        assertThat(shell.line(line).out()).contains("not proven optimal", "tired", "less than 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0001|needs runs",
                "--run bfs|--random N",
                "1 --run bfs|wheels",
                "0001 --run dfs|bibfs",
                "0001 --run heuristic=none|begin with an engine",
                "0001 --run \"bfs deadends=0002\"|no option 'deadends'",
                "0001 --run \"astar manhattan\"|NAME=VALUE",
                "0001 --run \"astar heuristic=\"|missing",
                "0001 --run \"astar encoder=bits encoder=radix\"|twice"
            })
    void badUsageIsRefusedBeforeAnySearch(String arguments, String message) {
        shell.line("compare lock " + arguments).isRefused(message);
    }
}
