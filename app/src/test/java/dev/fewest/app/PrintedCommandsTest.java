package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.app.output.Json;
import dev.fewest.host.Fewest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command that reproduces a fault does so, when a POSIX shell splits it. */
@DisabledOnOs(OS.WINDOWS)
class PrintedCommandsTest extends ShellTest {
    /** The lock, with a goal of its own. */
    private record Wrapper(Puzzle lock) implements Puzzle {
        @Override
        public String name() {
            return "wrapper";
        }

        @Override
        public List<Option> options() {
            return lock.options();
        }

        @Override
        public Problem parse(Source source) {
            return lock.parse(source).toBuilder()
                    .goal(0, 2)
                    .heuristics(List.of())
                    .build();
        }

        @Override
        public List<Source> examples() {
            return lock.examples();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's $5!", "two\nlines\n", "-\033[0m 100%\\", "-"})
    void anAwkwardInstanceComesBack(String text) throws IOException {
        shell.file("t.jsonl", "{\"instance\":" + Json.spell(text) + ",\"expected\":1}");
        assertThat(reproduce("echo --file t.jsonl")).containsEntry("instance", text);
    }

    @Test
    void aHugeInstanceComesBackFromAFile() throws IOException {
        String text = "x\n".repeat(100_000) + "\u00e9";
        shell.file("t.csv", "instance,expected,colour\n\"" + text + "\",1,blue");
        assertThat(reproduce("echo --file t.csv"))
                .containsEntry("instance", text)
                .containsEntry("options", Map.of("colour", "blue"));
    }

    @Test
    void aFileBesideATableIsFoundFromTheCurrentFolder() throws IOException {
        shell.file("pack/t.csv", "instance,deadends-file,expected\n0002,dead.txt,2")
                .file("pack/dead.txt", "0001");
        assertThat(reproduce("lock --file pack/t.csv").get("reason").toString()).contains("4");
    }

    @Test
    void aWrappedPuzzleGoesByItsOwnName() throws IOException {
        shell.plugin(new Wrapper(Fewest.create().catalog().puzzle("lock")));
        assertThat(reproduce("wrapper 01 --wheels 2 --expected 1")).containsEntry("puzzle", "wrapper");
    }

    private Map<String, Object> reproduce(String input) throws IOException {
        Object command = json("crosscheck " + input + " --engines bfs,reference")
                .exits(1)
                .object()
                .get("command");
        Process sh =
                new ProcessBuilder("sh", "-c", "fewest() { printf '%s\\0' --format json \"$@\"; }; " + command).start();
        String[] words = new String(sh.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\0");
        Map<String, Object> again = shell.run(words).exits(1).object();
        for (Object file : List.of(String.valueOf(again.get("file")), String.valueOf(again.get("command")))) {
            for (String word : file.toString().split(" ")) {
                if (word.contains("fewest-case-")) {
                    Files.delete(Path.of(word));
                }
            }
        }
        return again;
    }
}
