package dev.fewest.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LockSyntaxTest {
    private static final LockPuzzle PUZZLE = new LockPuzzle();

    private static List<String> split(String text) {
        List<String> found = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        PUZZLE.split(
                new InstanceFile() {
                    private long number;

                    @Override
                    public String nextLine() {
                        number++;
                        return lines.hasNext() ? lines.next() : null;
                    }

                    @Override
                    public long lineNumber() {
                        return number;
                    }

                    @Override
                    public void found(long line, String instance) {
                        found.add(instance);
                    }

                    @Override
                    public void refuse(long line, String instance, String reason) {
                        found.add(reason);
                    }
                },
                Options.none());
        return found;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deadends = [\"8888\",\"0001\"], target = \"0009\"",
                "Input: deadends = [\"8888\", \"0001\"], target = \"0009\"",
                "target='0009' deadends=8888,0001",
                "{\"deadends\": [\"8888\", \"0001\"], \"target\": \"0009\"}",
                "[\"8888\",\"0001\"]\n\"0009\"",
                "deadends =\n[\"8888\",\n\"0001\"]\ntarget =\n\"0009\"",
                "target = \"0009\"\ndeadends = [\"8888\", \"0001\"]",
                "\"0009\"\n[8888,\n0001]",
                "deadends = [\n8888\n0001\n]\ntarget =\n0009",
                "deadends:\n8888\n0001\nTarget: 0009",
                "{\n  \"target\": \"0009\",\n  \"deadends\": [\n    \"8888\",\n    \"0001\"\n  ]\n}",
                "0009 deadends = [8888, 0001] # two"
            })
    void readsLeetCodesSpellings(String text) {
        assertThat(PUZZLE.parse(Source.of(text, Options.of("deadends", "1111"))).source())
                .isEqualTo(Source.of("0009", Options.of("deadends", "8888,0001")));
        assertThat(split("# locks\n0001\n" + text + "\n\n0002")).containsExactly("0001", text, "0002");
    }

    @Test
    void aLineThatIsCutShortLeavesTheNext() {
        assertThat(split("deadends = [\"8888\"\n0001\ntarget =\ntarget = 0002")).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target=1~deadends=[2]~target=3~deadends=[4]  | 2
            deadends=[2]~target=1~deadends=[4]~target=3  | 2
            deadends=[2]~~target=1~start=3               | 1
            deadends=[2] target=1~start=3                | 1
            1~deadends: 2, 3                             | 1
            target=1~dead ends: 2                        | 1
            target=1~digits=5                            | 1
            Input: target=1 deadends=[2]~Output: 6       | 2
            target=1~~target=3~deadends=[4]              | 2
            """)
    void linesOfOneLockStayTogether(String file, int locks) {
        assertThat(split(file.replace('~', '\n'))).hasSize(locks).noneMatch(text -> text.contains("could hold"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"target=1~deadends=[2]~target=3", "deadends=[2]~1~3", "start=2~target=1~target=3"})
    void aLineThatTargetsMightShareIsRefused(String file) {
        assertThat(split(file.replace('~', '\n'))).singleElement().asString().contains("for one target or for several");
    }

    @Test
    void aBatchEncodesItsDeadendsOnce() {
        Options options = Options.of("deadends", "1111,2222");
        assertThat(Stream.of("0001", "0002")
                        .map(target -> PUZZLE.parse(Source.of(target, options)))
                        .map(problem -> problem.encoders()
                                .get(0)
                                .bind(problem, options)
                                .orElseThrow()
                                .stepper()
                                .orElseThrow())
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "202|4 wheels expected, leading zeros may be lost, see --wheels",
                "02020|4 wheels expected, see --wheels",
                "02a2|see --digits",
                "deadends = [201], target = 0202|the deadend '201'",
                "deadends = [0201]|there is no target",
                "0202 0303|names its target once",
                "deadend = [0201], target = 0202|use target, start or deadends"
            })
    void refusesWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> PUZZLE.parse(Source.of(text)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Property(tries = 1000, seed = "1")
    void anyTextEndsInALockOrARefusal(@ForAll long seed, @ForAll String noise) {
        List<String> pieces =
                List.of("0202", " 0001", "target=", "deadends=", "start:", "[", "]", ",", "\n", "=", "#", noise);
        String text = new Random(seed)
                .ints(seed & 7, 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        for (String each : Stream.concat(Stream.of(text), split(text).stream()).toList()) {
            try {
                Source source = PUZZLE.parse(Source.of(each)).source();
                assertThat(PUZZLE.parse(source).source()).isEqualTo(source);
            } catch (InputException refused) {
                assertThat(refused.getMessage()).isNotBlank().doesNotContain("\n");
            }
        }
    }
}
