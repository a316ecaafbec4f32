package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A plugin of 1.0.0 keeps its options, whatever flags came later. */
class PrecedenceTest extends ShellTest {
    private static final class Farm implements Puzzle {
        @Override
        public String name() {
            return "farm";
        }

        @Override
        public List<Option> options() {
            return List.of(
                    Option.of("fields", "N", "How many fields."),
                    Option.of("pruning", "WHEN", "When to prune the hedges."),
                    Option.of("report", "X", "Was always hidden."));
        }

        @Override
        public Problem parse(Source source) {
            Problem echo = new Echo().parse(Source.of(source.text(), Options.none()));
            return Problem.builder(this, source, echo.rules()).start(0).goal(0).build();
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("x"));
        }
    }

    @BeforeEach
    void dropIn() {
        shell.plugin(new Farm());
    }

    @Test
    void anOptionBeatsANewFlagWhichGetsAnotherName() {
        assertThat(json("solve farm x --fields 3 --fewest-fields options")
                        .exits(0)
                        .object())
                .isEqualTo(Map.of("options", Map.of("fields", "3")));
        assertThat(shell.line("solve farm --help").out()).contains("--fields=N", "--fewest-fields=A,B", "--set report");
        assertThat(json("solve lock 0001 --fields id").object()).containsOnlyKeys("id");
    }

    @Test
    void aPuzzlesOptionBeatsABuiltInEngines() {
        Map<String, Object> row = json("solve farm x --engine idastar --pruning march --fewest-pruning none")
                .exits(0)
                .object();
        assertThat(row)
                .containsEntry("options", Map.of("pruning", "march"))
                .containsEntry("engineOptions", Map.of("pruning", "none"));
    }

    @Test
    void aKeyOfTheSettingsFileStaysWithItsPuzzle() {
        shell.file("fewest.properties", "fields=id");
        assertThat(options(json("solve farm x").object())).containsEntry("fields", "id");
        assertThat(json("solve lock 0001").object()).containsKey("distance");
    }

    @Test
    void listSaysSo() {
        assertThat(shell.line("list").out())
                .containsPattern("farm.*--fields beats.*--fewest-fields")
                .doesNotContain("--fewest-report");
    }
}
