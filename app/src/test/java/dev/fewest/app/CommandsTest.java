package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands verify, explore, generate and tables. */
class CommandsTest extends ShellTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "L U R R D|true|true|5|0",
                "l,u,r,r,d|true|true|5|0",
                "LURRD|true|true|5|0",
                "L UR R D|true|true|5|0",
                "[L, U, R, R, D]|true|true|5|0",
                "L U|true|false|2|1",
                "''|true|false|0|1",
                "L L|false|false||1",
                "L jump|false|false||1"
            })
    void verifiesMoves(String moves, boolean legal, boolean solves, Long cost, int code) {
        assertThat(shell.run("verify", "sliding", "4 1 2/5 0 3", "--moves", moves, "--format", "json")
                        .exits(code)
                        .object())
                .containsEntry("legal", legal)
                .containsEntry("solves", solves)
                .containsEntry("cost", cost)
                .doesNotContainKey("optimal");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4+ 4+ 4+||true|3|0", "4+ 4- 4+ 4+ 4+||false|3|1", "4+||false|3|1", "4+ 4+ 4+|--max-expanded 1|||3"
            })
    void verifiesThatMovesAreOptimal(String moves, String flags, Boolean optimal, Long distance, int code) {
        String line =
                "verify lock 0003 --optimal --engine bfs --moves \"" + moves + "\" " + Objects.toString(flags, "");
        assertThat(json(line).exits(code).object())
                .containsEntry("optimal", optimal)
                .containsEntry("distance", distance);
        assertThat(shell.line(line).exits(code).out())
                .contains("optimal    " + (optimal == null ? "unknown" : optimal ? "yes" : "no"));
    }

    @Test
    void verifyPlaysOnAfterAMoveInAnotherSpelling() {
        shell.line("verify lock 11 --wheels 2 --digits 2 --moves \"1- 2+\"").exits(0);
        shell.line("verify lock 10 --wheels 2 --digits 2 --moves \"1- 2+\"").exits(1);
    }

    @Test
    void movesThatSolveExposeAnEngineThatSaysNoneDo() {
        shell.plugin(new ScriptedEngine(true, context -> Outcome.unsolvable("I looked")));
        assertThat(shell.line("verify echo x --moves \"\" --optimal --engine scripted")
                        .exits(1)
                        .out())
                .contains("scripted is wrong");
    }

    @Test
    void exploresAWholeSpace() {
        Map<String, Object> row =
                json("explore sliding \"0 1 2 3/4 5 6 7\"").exits(0).object();
        assertThat(row).containsEntry("status", "complete").containsEntry("states", 20_160L);
        assertThat((List<?>) row.get("farthest")).hasSize(1);
        assertThat(json("explore " + WALLED_IN).object()).containsEntry("states", 9_991L);
        assertThat(json("explore " + WALLED_IN + " --from goal").object()).containsEntry("layers", List.of(1L));
    }

    @Test
    void exploringStopsAtADepthOrALimit() {
        assertThat(json("explore lock 0000 --max-depth 2 --work-dir layers")
                        .exits(0)
                        .object())
                .containsEntry("status", "complete")
                .containsEntry("layers", List.of(1L, 8L, 32L));
        assertThat(folder.resolve("layers")).isNotEmptyDirectory();
        Map<String, Object> stopped =
                json("explore lock 0000 --max-expanded 100").exits(3).object();
        assertThat(stopped).containsEntry("status", "limit");
        assertThat(stopped.get("layers").toString()).startsWith("[1, 8");
    }

    @Test
    void drawsAHistogramAndTheFarthestStates() {
        assertThat(shell.line("explore lock 00 --wheels 2 --digits 4").exits(0).out())
                .startsWith("complete: 16 states within 4 moves of the start")
                .contains("       2       6  " + "█".repeat(48) + "\n", "       4       1  " + "█".repeat(8) + "\n")
                .contains("farthest: the 1 state at distance 4");
    }

    @Test
    void exploresOneInstanceOnly() {
        shell.file("two.txt", "0001\n0002\n")
                .line("explore lock --file two.txt")
                .isRefused("two.txt:2");
    }

    @Test
    void generatedCsvReadsBackWithItsOptions() {
        String line =
                "generate sliding --size 2x3 --goal blank-first --distance 9 --number 5 --unique --seed 3 --format csv";
        String table = shell.line(line).exits(0).out();
        assertThat(table)
                .startsWith("id,instance,expected,goal,size")
                .isEqualTo(shell.line(line).out());
        shell.stdin(table);
        Ran solved = json("solve sliding --file - --count").exits(0);
        assertThat(solved.field("instance")).hasSize(5).doesNotHaveDuplicates();
        assertThat(solved.field("distance")).containsOnly(9L);
        assertThat(solved.field("solutions")).containsOnly("1");
        assertThat(solved.err()).isEmpty();
    }

    @Test
    void generatesOverARangeInTheUsersUnit() {
        assertThat(json("generate sliding 123/450 --distance 20.. --number 9")
                        .exits(2)
                        .field("expected"))
                .containsOnly(20L, 21L);
        assertThat(shell.run("generate", "graph", "S>A:1.5 A>G:2", "--distance", "2.5..3.5")
                        .exits(0)
                        .out())
                .contains("3.5", "start=S");
        shell.line("generate lock --distance 20-30").isRefused("20..30");
        shell.line("generate lock --distance 9..3").isRefused("backwards");
        shell.line("generate lock --distance 2.5").isRefused("decimals");
        shell.line("generate lock --distance 2 --new-layouts").isRefused("cannot change");
    }

    @Test
    void forbidsMovesAndWarnsOfAGlobThatMatchedNone() {
        Ran ran = json("solve lock 0909 --forbid *- --forbid 2-,4-").exits(0);
        assertThat(ran.field("distance")).containsExactly(18L);
        assertThat(ran.err()).hasLineCount(1).contains("2-,4-", "matched no move");
        assertThat(json("explore lock 0000 --forbid [234]?").field("states")).containsExactly(10L);
    }

    @Test
    void exploringFromTheGoalSaysWhatItLeftOut() {
        assertThat(shell.run("explore", "graph", "S>A G>A", "--abilities", "none", "--from", "goal")
                        .out())
                .contains("No goal can be reached");
        assertThat(shell.run("explore", "graph", "S>G A>G", "--abilities", "none", "--from", "goal")
                        .out())
                .contains("2 states", "Only the states that the start reaches");
    }

    @Test
    void saysWhenThereAreTooFewToGenerate() {
        Ran ran = json("generate sliding 123/450 --distance 21 --number 2").exits(2);
        assertThat(ran.field("expected")).containsExactly(21L);
        assertThat(ran.err()).hasLineCount(1).contains("too few");
    }

    @Test
    void listsAndClearsTables() {
        assertThat(shell.line("tables list").exits(0).out()).startsWith("0 tables");
        shell.plugin(new ScriptedEngine(true, context -> {
            context.tables().get(new Zeros());
            return Outcome.solved();
        }));
        shell.line("solve lock 0000 --engine scripted").exits(0);
        assertThat(json("tables list").object()).containsEntry("key", "zeros").containsEntry("status", "ok");
        assertThat(shell.line("tables clear").exits(0).out()).startsWith("deleted 1 table ");
        assertThat(json("tables list").out()).isEmpty();
    }

    private static final class Zeros implements TableRecipe {
        @Override
        public String key() {
            return "zeros";
        }

        @Override
        public int size() {
            return 1 << 20;
        }

        @Override
        public void fill(byte[] table, Budget budget) {}
    }

    @Test
    void theCacheLimitIsAFlagAndASetting() {
        shell.file("cache/old-0123456789abcdef.fewest-table", new byte[2000]);
        assertThat(shell.line("tables list --cache-limit 2k").exits(0).out()).contains("1 table ");
        shell.line("tables list --cache-limit lots").isRefused("--cache-limit must be a size");
        assertThat(shell.file("fewest.properties", "cache-limit=0")
                        .line("tables list")
                        .out())
                .contains("0 tables");
    }
}
