package dev.fewest.host.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellWordsTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPosixShellReadsEachWordBack() throws IOException {
        String letters = "a1 -=%'\"\\$`!#~*()\n\n\t\033\u00e9\u202e";
        Random random = new Random(1);
        List<String> words = new ArrayList<>();
        while (words.size() < 200) {
            words.add(random.ints(random.nextInt(7), 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining()));
        }
        String quoted = words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
        assertThat(quoted).doesNotContain("\n", "\033");

        Process shell = new ProcessBuilder("sh").start();
        try (OutputStream script = shell.getOutputStream()) {
            script.write(("printf '%s|' " + quoted).getBytes(StandardCharsets.UTF_8));
        }
        assertThat(new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(String.join("|", words) + "|");
    }
}
