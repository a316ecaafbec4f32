package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedInstancesTest extends ShellTest {
    private static final Pattern ANSWER_IN_NAME = Pattern.compile("(\\d+)\\.txt$");

    @ParameterizedTest
    @CsvSource({"lock,leetcode-752.tsv", "sliding,leetcode-773.tsv"})
    void solvesLeetCodesExamples(String puzzle, String table) {
        Ran ran = shell.run("solve", puzzle, "--file", Shell.data(table).toString(), "--format", "json")
                .exits(0);
        assertThat(ran.field("distance")).isNotEmpty().doesNotContainNull().isEqualTo(ran.field("expected"));
    }

    @ParameterizedTest
    @CsvSource({
        "42-snail-solved.txt,blank-last,0",
        "42-snail-unsolvable.txt,blank-last,-1",
        "42-zero-first-22.txt,blank-last,22",
        "slidy-3x3.txt,blank-last,25",
        "columbia-1.txt,blank-first,3",
        "poj-1077.in,blank-last,19",
        "burns-korf-12.txt,blank-last,45"
    })
    void solvesBoardsAsTheirUsersWriteThem(String name, String goal, long distance) {
        assertThat(solveSample(name, goal).exits(0).object()).containsEntry("distance", distance);
    }

    @Test
    void solvesTheSnailBoardThatHasCommentsBetweenItsRows() {
        assertThat(solveSample("42-snail-comments.txt", "snail").exits(0).object())
                .containsEntry("status", "solved");
    }

    @Test
    @Tag("release")
    void solvesThePrincetonBoardsUpTo45MovesAndRosettasInOneBatch() throws IOException {
        Map<Path, Long> answers = new TreeMap<>();
        try (Stream<Path> files = Files.list(Shell.data("princeton"))) {
            files.forEach(
                    file -> answers.put(file, answerInName(file.getFileName().toString())));
        }
        answers.values().removeIf(answer -> answer > 45);
        answers.put(Shell.data("formats/rosetta-grid.txt"), 52L);
        answers.put(Shell.data("formats/rosetta-hex.txt"), 52L);
        List<String> words = new ArrayList<>(List.of("solve", "sliding", "--format", "json"));
        answers.keySet().forEach(file -> words.add("--file=" + file));
        assertThat(shell.run(words.toArray(String[]::new)).exits(0).field("distance"))
                .hasSizeGreaterThan(100)
                .containsExactlyElementsOf(answers.values());
    }

    private Ran solveSample(String name, String goal) {
        return shell.run(
                "solve",
                "sliding",
                "--file",
                Shell.data("formats/" + name).toString(),
                "--goal",
                goal,
                "--format",
                "json");
    }

    private static long answerInName(String name) {
        return name.contains("unsolvable")
                ? -1
                : Long.parseLong(ANSWER_IN_NAME
                        .matcher(name)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
    }
}
