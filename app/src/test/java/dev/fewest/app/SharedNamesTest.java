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

/** Options that are named like a flag, or like another plugin's option. */
class SharedNamesTest extends ShellTest {
    private static final class Farm implements Puzzle {
        @Override
        public String name() {
            return "farm";
        }

        @Override
        public List<Option> options() {
            return List.of(
                    Option.of("fields", "N", "How many fields."),
                    Option.of("pruning", "WHEN", "When to prune the hedges."));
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
    void aFlagHidesAnOptionWhichSetReaches() {
        assertThat(json("solve farm x --set fields=3 --fields options").exits(0).object())
                .isEqualTo(Map.of("options", Map.of("fields", "3")));
        assertThat(shell.line("solve farm --help").out()).contains("--set fields=N", "--fields=A,B");
        assertThat(json("solve lock 0001 --fields id").object()).containsOnlyKeys("id");
    }

    @Test
    void aPuzzlesOptionHasItsNameToItself() {
        Map<String, Object> row = json("solve farm x --engine idastar --pruning march --idastar.pruning none")
                .exits(0)
                .object();
        assertThat(row)
                .containsEntry("options", Map.of("pruning", "march"))
                .containsEntry("engineOptions", Map.of("pruning", "none"));
    }

    @Test
    void storedKeysWithThePrefixStillOpen() {
        shell.file("fewest.properties", "fewest-fields=options,engineOptions\npruning=march\nfewest-pruning=none");
        assertThat(json("solve farm x --engine idastar").object())
                .isEqualTo(Map.of("options", Map.of("pruning", "march"), "engineOptions", Map.of("pruning", "none")));
    }

    @Test
    void aKeyThatAFlagTakesFromAnOptionIsPointedOut() {
        shell.file("fewest.properties", "farm.fields=3");
        assertThat(json("solve farm x").err()).contains("set=fields=VALUE");
    }
}
