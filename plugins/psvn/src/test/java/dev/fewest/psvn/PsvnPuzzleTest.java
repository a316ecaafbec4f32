package dev.fewest.psvn;

import static dev.fewest.psvn.Psvn.FEWEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsvnPuzzleTest {
    @Test
    void keepsTheLaws() {
        Checks.puzzle(new PsvnPuzzle()).assertPassed();
    }

    @Test
    void theBuiltInExampleIsTheFileThatItNames() throws IOException {
        PsvnPuzzle puzzle = new PsvnPuzzle();
        Source example = puzzle.examples().get(0);
        assertThat(example.options().contents(puzzle.options().get(0)))
                .hasValue(Files.readString(Path.of("../../examples/river.psvn")));
        assertThat(FEWEST.solve(puzzle.parse(example)).distance()).hasValue(7);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            effects are simultaneous | 2 3 3  X Y => Y X  GOAL 1 2                                   | 2 1   | 1
            costs                    | 1 3  0 => 2 COST 9  0 => 1 COST 0  1 => 2 LABEL a COST 4  GOAL 2 | 0  | 4
            rules run one way        | 1 2  0 => 1  GOAL 0                                           | 1     | -1
            several goals            | 1 4  GOAL 3  0 => 1  1 => 2  GOAL 2  2 => 3                   | 0     | 2
            equality in a rule       | 2 2 2  X X => 1 0  0 1 => 1 1  GOAL 1 0                       | 0 1   | 2
            equality in a goal       | 3 3 3 3  - X Y => - Y X  GOAL X X -                           | 1 2 1 | 1
            branching forwards       | 2 3 3  0 - => X Y  GOAL 2 1                                   | 0 0   | 1
            one choice, used twice   | 2 3 3  - - => X X  GOAL 2 1                                   | 0 0   | -1
            branching backwards      | 2 3 3  - 0 => 2 1  X 1 => X 2  GOAL 2 2                       | 1 0   | 2
            a star is not tested     | 2 2 2  0 *0 => 1 *1  GOAL 1 1                                 | 0 1   | 1
            a star binds nothing     | 2 3 3  *X 0 => - X  GOAL 1 2                                  | 1 0   | 1
            a variable per domain    | 2 2 3  X X => 1 2  GOAL 1 2                                   | 0 1   | 1
            one domain, two spellings | 2 3 03  X - => - X  GOAL 0 2                                 | 0 0   | -1
            a domain from 1          | 1 3N  1 => 3  goal 3                                          | 1     | 1
            case, lines and comments | domain c 2 On off ;x~1 C~oFF # => off~=> ON goal on           | OFF   | 1
            labels may repeat        | 1 3  0 => 1 LABEL a  0 => 2 LABEL a  GOAL 2                   | 0     | 1
            """)
    void everyEngineReadsTheLanguageAlike(String feature, String rules, String state, long distance) {
        Problem problem = Psvn.problem(rules, state);
        Checks.puzzle(problem.puzzle(), CheckPlan.defaults().withInstances(List.of(problem)))
                .assertPassed();
        for (SearchEngine engine : FEWEST.catalog().engines()) {
            if (engine.isOptimal() && engine.objection(problem).isEmpty()) {
                assertThat(FEWEST.solve(problem, Request.defaults().withEngine(engine.name()))
                                .distance())
                        .as("%s: %s", engine.name(), feature)
                        .hasValue(distance);
            }
        }
    }

    @Test
    void thePictureNamesThePositionsAndDrawsAnOpenGoal() {
        assertThat(labels(Psvn.problem("DOMAIN bank 2 near far~2 bank bank # goat, wolf~GOAL far far", "near far")))
                .containsExactly("goat", "near", "wolf", "far");
        Problem open = Psvn.problem("DOMAIN bank 2 near far~2 bank 3~GOAL far -", "near 2");
        assertThat(labels(open)).containsExactly("bank 1", "near", "2", "2");
        assertThat(open.picture(open.start()).orElseThrow().goal().orElseThrow().figures())
                .extracting(Figure::label)
                .containsExactly("bank 1", "far", "2", "any");
    }

    private static List<String> labels(Problem problem) {
        return problem.picture(problem.start()).orElseThrow().figures().stream()
                .map(Figure::label)
                .toList();
    }

    @Test
    void wholeSpacesAreThoseOfTheBundledPuzzles() {
        String flips = """
                5  5 5 5 5 5
                A B - - - => B A - - -   A B C - - => C B A - -   A B C D - => D C B A -   A B C D E => E D C B A
                GOAL 0 1 2 3 4""";
        assertThat(Psvn.layers(Psvn.problem(flips, "0 1 2 3 4")))
                .isEqualTo(Psvn.layers(FEWEST.problem("pancake", "1 2 3 4 5")));
        String slides = """
                4  4 4 4 4
                0 X - - => X 0 - -   X 0 - - => 0 X - -   - - 0 X => - - X 0   - - X 0 => - - 0 X
                0 - X - => X - 0 -   X - 0 - => 0 - X -   - 0 - X => - X - 0   - X - 0 => - 0 - X
                GOAL 1 2 3 0""";
        assertThat(Psvn.layers(Psvn.problem(slides, "1 2 3 0")))
                .isEqualTo(Psvn.layers(FEWEST.problem("sliding", "1 2/3 0")));
    }
}
