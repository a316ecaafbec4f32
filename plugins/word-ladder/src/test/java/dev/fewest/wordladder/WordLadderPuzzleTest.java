package dev.fewest.wordladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordLadderPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();

    private static Problem ladder(String text, String words) {
        return FEWEST.problem("word-ladder", text, Options.none().withFile("words", "words.txt", words));
    }

    @Test
    void keepsTheLaws() {
        Checks.puzzle(new WordLadderPuzzle(), Source.of("cat dog"), Source.of("black white"))
                .assertPassed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "bibfs", "astar", "idastar", "bae", "reference"})
    void everyEngineAnswers(String engine) {
        Request request = Request.defaults().withEngine(engine);
        assertThat(FEWEST.solve(FEWEST.problem("word-ladder", "cold warm"), request)
                        .distance())
                .hasValue(4);
        assertThat(FEWEST.solve(ladder("hit cog", "hit hot dot dog lot log cog"), request)
                        .distance())
                .hasValue(4);
        assertThat(FEWEST.solve(ladder("hit cog", "hit hot dot lot cog"), request)
                        .distance())
                .hasValue(-1);
    }

    @ParameterizedTest
    @CsvSource({
        "КОТ рак, кот рот рок рак, кот рот рок рак",
        "大人 小学, 大学 小学 大人, 大人 大学 小学",
        "𠀀𠀁 𠀂𠀃, 𠀀𠀁 𠀂𠀁 𠀂𠀃, 𠀀𠀁 𠀂𠀁 𠀂𠀃",
        "pe\u0300re mare, père me\u0300re MARE mare, père mère mare",
        "ΦΩΣ ΠΩΣ, φως πως, φως πως",
        "rome -> HOME, Rome home, Rome home"
    })
    void readsAnyScriptCaseAndUnicodeForm(String text, String words, String path) {
        assertThat(FEWEST.solve(ladder(text, words)).solution().orElseThrow().path())
                .containsExactly(path.split(" "));
    }

    @Test
    void aBatchReadsItsListOnce() {
        assertThat(ladder("cat cot", "cat cot cut").rules())
                .isSameAs(ladder("cut cat", "cat cot cut").rules());
    }

    @ParameterizedTest
    @CsvSource({"cold, needs two words", "cold hot, same length", "cold zzzz, --words FILE"})
    void refusesWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> FEWEST.problem("word-ladder", text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
