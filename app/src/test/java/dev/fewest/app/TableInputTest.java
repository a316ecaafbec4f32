package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableInputTest extends ShellTest {
    private Ran solve(String puzzleAndFlags, String table) {
        shell.file("t.csv", table);
        return json("solve " + puzzleAndFlags + " --file t.csv");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,instance,deadends,expected\na,0002,\"0001,0003\",4\n",
                "id;instance;deadends;expected\r\na;0002;0001,0003;4,0\r\n",
                "Expected\t ID \tINSTANCE\tDead_Ends\n4.0\ta\t0002\t0001,0003",
                "Locks, \"2nd set\n,,,\n\nid,instance,deadends,expected,,\n\n,,,\na, 0002 , \"0001,0003\",4,,\n",
                "Instance\n#id,instance,deadends,expected\ra,=\"0002\",\"0001,0003\",4\r\32",
                "```csv\n,id,instance,deadends,expected\n0,a,0002,\"0001,0003\",4.00E+00\n```\n",
                "sep=;\nid;instance;deadends;expected\nid;instance;deadends;expected\n\"a\";\"0002\";\"0001,0003\";\"4\"\n"
            })
    void readsATableHoweverItWasSaved(String table) {
        String flags = table.contains("Dead_Ends") ? " --column deadends=dead-ends" : "";
        assertThat(solve("lock" + flags, table).exits(0).object())
                .containsEntry("id", "a")
                .containsEntry("expected", 4L)
                .containsEntry("distance", 4L);
    }

    @Test
    void textBeatsAColumnWhichBeatsAFlagAndAnEmptyCellIsUnset() {
        String table = "instance\tdeadends\n0001\t\n0001\t0002\ndeadends = [\"0001\"], target = \"0001\"\t0002\n";
        assertThat(solve("lock --deadends 0000", table).field("distance")).containsExactly(-1L, 1L, -1L);
    }

    @Test
    void mapsColumnsAndListsThoseItIgnores() {
        Ran ran = solve("lock --column instance=Code --column expected=par", "Code,Par,Author,expected\n0002,3,me,2\n")
                .exits(1);
        assertThat(ran.object()).containsEntry("expected", 3L);
        assertThat(ran.err()).contains("ignoring the columns Author, expected");
    }

    @Test
    void refusesWhatCouldBeReadTwoWays() {
        String table = "instance,deadend\n0001,0001\n";
        solve("lock", table).isRefused("t.csv:1", "--column deadends=deadend", "--ignore-column deadend");
        assertThat(solve("lock --column deadends=deadend", table).field("distance"))
                .containsExactly(-1L);
        assertThat(solve("lock --ignore-column deadend", table).field("distance"))
                .containsExactly(1L);
        solve("lock", "instance,Instance\n0001,0002\n").isRefused("column 1 or column 2");
    }

    @Test
    void refusesATableItCannotUse() {
        solve("lock", "id,code,expected\n1,0001,1\n").isRefused("--column instance=code");
        solve("lock", "Level,Code\n1,0001\n").isRefused("Level, Code", "--column instance=HEADING");
        solve("lock --column expected=Par", "instance\n0001\n").isRefused("no column 'Par'");
        solve("lock --column par=Par", "instance\n0001\n").isRefused("deadends");
        solve("lock", "id,instance\n").isRefused("no instance");
        solve("lock", "").isRefused("no instance");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b,0001,one|plain digits",
                "b,0001,-2|plain digits",
                "b,0001,1.5e0|plain digits",
                "b,0001,9e40|plain digits",
                "b,0001,\"1,000\"|plain digits",
                "b,,1|empty",
                "b,0001,1,extra|4 cells",
                "b,\"0001,1|quote",
                "b,\"00\"01,1|quote",
                "b,1,1|wheels"
            })
    void aBadRowSpoilsOnlyItself(String row, String reason) {
        Ran ran = solve("lock", "id,instance,expected\na,0001,1\n" + row + "\nc,0002,2\nd,\"0003\",3\n")
                .exits(2);
        assertThat(ran.field("status")).containsExactly("solved", "invalid", "solved", "solved");
        assertThat(ran.field("line")).containsExactly(2L, 3L, 4L, 5L);
        assertThat(ran.field("reason").get(1).toString()).contains(reason);
    }

    @Test
    void aCellMayHoldSeveralLinesAndALoneColumnCommas() {
        assertThat(solve("sliding", "id,instance\na,\"1 2\n0 3\"\nb,0 2/1 3\n")
                        .exits(0)
                        .field("line"))
                .containsExactly(2L, 4L);
        assertThat(solve("sliding", "instance\n1,2,0,3\n\"0,2,1,3\"\n").exits(0).field("distance"))
                .containsExactly(1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "instance,note\n"})
    void badBytesSpoilOnlyTheirInstances(String header) {
        String text = header + "one\ncaf\u00e9\ntwo\n";
        shell.file("t.txt", text.getBytes(StandardCharsets.ISO_8859_1));
        Ran ran = json("solve echo --file t.txt").exits(2);
        assertThat(ran.field("status")).containsExactly("solved", "invalid", "solved");
        assertThat(ran.out()).contains("UTF-8");
    }

    @Test
    void aLineWithoutEndIsGivenUp() {
        shell.stdin(new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 'x');
                return length;
            }
        });
        json("solve echo -").isRefused("64 million");
    }

    @Test
    void aFileThatCannotBeReadDoesNotStopTheOthers() {
        shell.file("a.txt", "0001\n").file("b.xlsx", "PK\3\4\24\0").stdin("0002\n");
        Ran ran = json("solve lock --file a.txt --file absent.txt --file b.xlsx --file -")
                .exits(2);
        assertThat(ran.field("id")).containsExactly("1", "2");
        assertThat(ran.err()).hasLineCount(2).contains("absent.txt", "a sheet as CSV");
    }

    @Test
    void aCellNamesAFileBesideItsTable() {
        shell.file("pack/t.csv", "instance,words\na,w.txt\nb,absent.txt\n").file("pack/w.txt", "!");
        Ran ran = json("solve echo --file pack/t.csv").exits(2);
        assertThat(ran.field("instance")).containsExactly("a!", "b");
        assertThat(ran.field("status")).containsExactly("solved", "invalid");
    }

    @Test
    void csvNeutralisesFormulasButNotNumbers() {
        shell.file("t.tsv", "id\tinstance\tdeadends\n=1+1\t0001\t0001\n@x;=y\t0001\n");
        assertThat(shell.line("solve lock --file t.tsv --format csv").out())
                .contains("\n'=1+1,lock,0001,", ",unsolvable,-1,", "\n\"'@x;=y\",lock");
    }

    @Test
    void aLongBatchKeepsItsOrderAndReadsOnlyAWindowAhead() {
        int rows = 5000;
        AtomicLong read = new AtomicLong();
        AtomicLong readAtFirstResult = new AtomicLong();
        byte[] text = IntStream.range(0, rows)
                .mapToObj(row -> row + "x".repeat(60) + "\n")
                .collect(Collectors.joining())
                .getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                readAtFirstResult.compareAndSet(0, read.get());
            }
        };
        shell.stdout(out).stdin(new ByteArrayInputStream(text) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                read.set(pos + length);
                return super.read(buffer, offset, length);
            }
        });
        json("solve echo - --threads 2").exits(0);
        assertThat(new Ran(0, out.toString(StandardCharsets.UTF_8), "").field("line"))
                .isEqualTo(LongStream.rangeClosed(1, rows).boxed().toList());
        assertThat(readAtFirstResult.get()).isLessThan(text.length / 4);
    }
}
