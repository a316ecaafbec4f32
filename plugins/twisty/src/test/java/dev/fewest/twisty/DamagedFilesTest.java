package dev.fewest.twisty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFilesTest {
    private static final String GOOD = "Set S 3 2~Solved~End~Move A~S~2 3 1~End~";
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[{}\\[\\],:]|[^\\s{}\\[\\],:]+");
    private static final List<String> STRANGERS =
            List.of("0", "1", "7", "-7", "2.5", "99999999999", "?", "what", "End", "Move", "\"x\"", "[", "}");

    /** A percent sign stands for the seven lines of a good file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %Move B~S~2 2 1~End             | rules:10: '2' comes twice
            %Move B~S~2 1~End               | rules:10: S needs 3 pieces
            %Move B~S~2 1 3~0 2 0~End       | rules:11: '2' cannot be an orientation
            %Move B~T~2 1 3~End             | rules:9: 'T' is out of place
            %Move B~S~2 1 3                 | rules:8: 'Move B' never ends
            %Move A~End                     | rules:8: the move 'A' is also on line 4
            %move B                         | rules:8: 'move' is no command
            %MoveSequence B A C             | rules:8: there is no move 'C'
            %MoveAlias B C~MoveAlias C B    | rules:8: the move 'B' is defined by way of itself
            %Illegal S 4 1                  | rules:8: '4' cannot be a slot of S
            Set S 256 1                     | rules:1: '256' cannot be the size of a set
            Set S 2 128                     | rules:1: '128' cannot be a count of orientations
            Set S 2 2~Solved~S~1 1~? 0~End  | rules:2: the identical S pieces '1' differ
            {"orbits": [{"orbitName": "S", "numPieces": 1, "numOrientations": 1}],~~"move": {}} | rules:3: this JSON cannot hold 'move'
            {~"orbits": [,]}                | rules:2: this is not valid JSON
            """)
    void anErrorNamesTheLineAndTheToken(String file, String message) {
        assertRefused(file.replace("%", GOOD), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ignore",
                "Block",
                "ForbiddenPairs",
                "ForbiddenGroups",
                "MaxDepth",
                "Slack",
                "QTM",
                "HTM",
                "MoveLimits",
                "RandomScramble"
            })
    void aCommandOfKsolveIsRefusedByName(String command) {
        String message = "the ksolve+ command '" + command + "' is not supported";
        assertRefused(GOOD + command + "~End", "rules:8: " + message);
        assertThatThrownBy(() -> Twisty.of(GOOD).problemsIn(command + "~A")).hasMessageContaining(message);
    }

    @Test
    void whatIsPastALimitIsRefused() {
        StringBuilder sets = new StringBuilder();
        StringBuilder aliases = new StringBuilder(GOOD);
        for (int at = 0; at < 2048; at++) {
            sets.append("Set S").append(at).append(" 255 1~");
            aliases.append("MoveAlias B").append(at).append("x A~");
        }
        assertRefused(sets.toString(), "rules:9: the set 'S8' takes the puzzle past the limit of 2048");
        assertRefused(aliases.toString(), "past the limit of 2048 named moves");
        assertRefused(
                "Set S 1 127~Set T 1 125~Solved~End~Move A~S~1~1~T~1~1~End", "past the limit of 4096 searched moves");
        String twisted = "Set S 255 127~Solved~End~Move A~S~"
                + IntStream.rangeClosed(1, 255).mapToObj(String::valueOf).collect(Collectors.joining(" "))
                + "~" + "1 ".repeat(255) + "~End";
        assertRefused(twisted, "times moves and goals, is past the limit");
        assertThatThrownBy(() -> Twisty.of(GOOD).problem("((A)9999)9999")).hasMessageContaining("limit of 100000");
        assertThatThrownBy(() -> Twisty.of(GOOD).problem("(".repeat(9999))).hasMessageContaining("limit of 30");
    }

    /** With one token dropped, doubled or replaced, a file is refused at a line or means another puzzle. */
    @ParameterizedTest
    @ValueSource(strings = {"3x3x3.tws", "floppy.tws", "2x2x2.json"})
    void noTokenIsIgnored(String example) {
        String text = Twisty.text(Twisty.EXAMPLES.resolve(example)).replaceAll("(?m)^(#|Name| *\"name\").*", "");
        List<Object> meant = meaning(text);
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        Random random = new Random(1);
        for (int slip = 0; slip < 600; slip++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String put = List.of(
                            "", token.group() + " " + token.group(), STRANGERS.get(random.nextInt(STRANGERS.size())))
                    .get(slip % 3);
            String damaged = text.substring(0, token.start()) + put + text.substring(token.end());
            try {
                assertThat(damaged.equals(text) || !meaning(damaged).equals(meant))
                        .as(damaged)
                        .isTrue();
            } catch (InputException refused) {
                assertThat(refused.getMessage()).as(damaged).matches("rules:\\d+: .+: .+");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"floppy.tws", "2x2x2.json"})
    void aFileThatIsCutShortIsRefusedOrIsASmallerPuzzle(String example) {
        String text = Twisty.text(Twisty.EXAMPLES.resolve(example)).strip();
        List<Object> meant = meaning(text);
        for (int length = 0; length < text.length(); length++) {
            try {
                assertThat(meaning(text.substring(0, length))).isNotEqualTo(meant);
            } catch (InputException refused) {
                assertThat(refused.getMessage()).matches("rules:\\d+: .+: .+");
            }
        }
    }

    private static List<Object> meaning(String rules) {
        Problem problem = Twisty.of(rules).problem("solved");
        List<Object> parts = new ArrayList<>(((DeclaredRules) problem.rules()).declaredMoves());
        parts.add(problem.rules().shape().toString());
        parts.add(problem.rules().print(problem.start()));
        return parts;
    }

    private static void assertRefused(String rules, String message) {
        assertThatThrownBy(() -> Twisty.of(rules).problem("solved"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
