package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.app.Commands;
import dev.fewest.app.cli.Cli;
import dev.fewest.app.cli.Environment;
import dev.fewest.app.output.Output;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fewest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people write them, through the command line of every bundled puzzle, in this process. */
class UsersFilesIT {
    private static final Path CASES = Launcher.ROOT.resolve("dist/src/test/resources/cases");

    @TempDir
    Path scratch;

    private Finished run(Path folder, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Cancellation cancellation = new Cancellation();
        Output output =
                new Output(new Output.Channel(out, false, false), new Output.Channel(err, false, false), cancellation);
        Environment environment = new Environment(
                Map.of("FEWEST_CACHE", scratch.resolve("cache").toString()),
                folder,
                Optional.empty(),
                scratch.resolve("fd"),
                InputStream.nullInputStream(),
                output,
                cancellation);
        int exit = new Cli(new Commands(), Fewest.builder(), environment).run(arguments);
        return new Finished(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    private Finished solve(Path folder, String puzzle, String file, String flags) {
        List<String> words =
                new ArrayList<>(List.of("solve", puzzle, "--file", file, "--format", "csv", "--fields", "distance"));
        words.addAll(flags == null || flags.isEmpty() ? List.of() : List.of(flags.split(" ")));
        return run(folder, words);
    }

    private static String answers(Finished run) {
        return run.out().lines().skip(1).collect(Collectors.joining(","));
    }

    private static void assertOneMessage(Finished run) {
        assertThat(run.exit()).as(run.err()).isEqualTo(2);
        assertThat(answers(run)).doesNotContainPattern("[0-9]");
        assertThat(run.out().lines().skip(1).count() + run.err().lines().count())
                .as(run.out() + run.err())
                .isOne();
    }

    static Stream<Arguments> cases() throws IOException {
        return Files.readAllLines(CASES.resolve("cases.tsv")).stream()
                .skip(1)
                .map(row -> Arguments.of((Object[]) row.split("\t")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void isReadRightlyOrRefusedOnce(String file, String puzzle, String flags, String answers, String must) {
        Path data = Path.of(System.getProperty("fewest.data", "absent")).toAbsolutePath();
        assumeTrue(!flags.contains("../data") || Files.isDirectory(data), "the published rules are not in " + data);
        Finished run = solve(CASES, puzzle, file, flags.replace("../data", data.toString()));
        if (must.equals("refuse") || (must.equals("either") && run.exit() != 0)) {
            assertOneMessage(run);
        } else {
            assertThat(run.exit()).as(run.out() + run.err()).isZero();
            assertThat(answers(run)).isEqualTo(answers);
        }
    }

    /** A tilde ends a line. No answer means one refusal. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lock        | target = "0202"~deadends = ["0201","0101","0102","1212","2002"] |                 | 6
            lock        | 0202~deadends: 0201 0101 0102 1212 2002              |                            | 6
            lock        | [~{"target": "0001"},~{"target": "0002"}~]           |                            |
            graph       | A B 3                                                | --start A --goal B         |
            graph       | A B 3                                                | --start A --goal B --edges one-way | 3
            graph       | Ash,Elm~Elm,Fir                                      | --start Ash --goal Fir --edges one-way | 2
            pancake     | 3~3 1 2~4~2 1 3 4                                    |                            | 2,1
            pancake     | [~3,~1,~2~]                                          |                            | 2
            pancake     | 3~0~1~2                                              |                            |
            pancake     | 3~0~1~2                                              | --size 3                   | 0
            pancake     | (1 3)(2 4)                                           |                            |
            pancake     | 0 2 1 3                                              | --size 3                   |
            pancake     | 0 2 1 3~3 0 1 2                                      |                            | 3,2
            pocket-cube | UFUFRRRRFDFDDBDBLLLLUBUB                             |                            | 1
            pocket-cube | UFUF~RRRR~FDFD~DBDB~LLLL~UBUB                        |                            | 1
            pocket-cube | UFUFRRRRFDFDDBDBLLLLUBUB                             | --notation scramble        | 8
            pocket-cube | `  UF~  UF~LLFDRRUB~LLFDRRUB~  DB~  DB`              |                            |
            pocket-cube | 1. R U~2. F2 // easy                                 |                            | 2,1
            pancake     | 1 2 1~2 3 1 2~3 2 1 3                                |                            | 1,2,1
            sliding     | 1 2/3 0~1 2 3 4~5 6 0 7                              |                            | 0,1
            word-ladder | beginWord = "cat"~["cot","cog"]~endWord = "cog"      |                            | 2
            rush-hour   | AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR.                 |                            | 8
            rush-hour   | ....~AA..~....~....~....~AA..~....~....~....~AA..~.... |                          |
            rush-hour   | ........~AA.....B>~.......B~AA......                 |                            |
            word-ladder | beginWord =~"hit"~endWord =~"dot"~wordList =~["hot",~"dot"] |                     | 2
            word-ladder | cat dog~["cot", "cog", "dog"]~cold warm              |                            | 3,4
            word-ladder | {~"beginWord": "hit",~"endWord": "dot",~"wordList": [~"hot",~"dot"~]~} |          | 2
            """)
    void noFragmentIsSolved(String puzzle, String text, String flags, String answers) throws IOException {
        Files.writeString(scratch.resolve("input.csv"), text.replace('~', '\n'));
        Finished run = solve(scratch, puzzle, "input.csv", flags);
        if (answers == null) {
            assertOneMessage(run);
        } else {
            assertThat(answers(run)).as(run.err()).isEqualTo(answers);
        }
    }

    @Test
    void aPushIntoAWallIsIllegal() {
        for (String input : List.of("#######|#@_$_.#|####### --moves rrRR", "--file sokoban-wrong-moves.csv")) {
            Finished run = run(CASES, List.of(("verify sokoban --format json " + input).split(" ")));
            assertThat(run.exit()).as(run.err()).isOne();
            assertThat(run.out()).contains("\"illegal\"", "move 4");
        }
    }

    @Test
    void everyCommandSpeaksOfDecimalCostsInTheUsersUnit() throws IOException {
        String graph = "S>A:0.1 A>G:0.2 S>G:1.25";
        Files.writeString(scratch.resolve("t.csv"), "instance,expected\n" + graph + ",0.30\n");
        assertThat(run(scratch, List.of("solve", "graph", "--file", "t.csv")).out())
                .contains(" 0.3 ", "1 as expected");
        assertThat(run(scratch, List.of("solve", "graph", graph, "--max-expanded", "1", "--engine", "astar"))
                        .out())
                .contains("less than 0.1");
        assertThat(run(scratch, List.of("verify", "graph", graph, "--moves", "G", "--optimal"))
                        .out())
                .contains("1.25", "0.3");
        assertThat(run(scratch, List.of("crosscheck", "graph", graph, "--expected", "0.3"))
                        .out())
                .contains("on 0.3");
        assertThat(run(scratch, List.of("crosscheck", "graph", graph, "--expected", "0.4"))
                        .out())
                .contains("expected 0.4 is wrong", "at cost 0.3", "--expected=0.4");
    }

    @Test
    void aGraphThatTheHeapCannotHoldEndsAtALimit() throws IOException {
        Files.write(
                scratch.resolve("large.txt"),
                IntStream.range(0, 400_000)
                        .mapToObj(node -> node + ">" + (node + 1))
                        .toList());
        Finished run = Launcher.installed(scratch)
                .with("FEWEST_JAVA_OPTS", "-Xmx24m")
                .run("solve", "graph", "--file", "large.txt", "--start", "0", "--goal", "9", "--timeout", "60s");
        assertThat(run.exit()).as(run.out() + run.err()).isEqualTo(3);
        assertThat(run.out() + run.err()).contains("heap").doesNotContain("OutOfMemoryError");
    }
}
