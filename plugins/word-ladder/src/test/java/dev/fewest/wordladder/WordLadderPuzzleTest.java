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
        Checks.puzzle(
                        new WordLadderPuzzle(),
                        Source.of("cat dog"),
                        Source.of("black white"),
                        Source.of("hit cog [hot hat dot dog cog]"),
                        Source.of("hit cog [hot dot]"))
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4\ncot/S\ncog/Sm\tpo:noun\ncut\ndog/MS",
                "cot/S\ncog\ndog/MS",
                "['cot', 'cog', 'dog']",
                "dot,count\ncot,12\ncog,7.5\ndog,3",
                "1 cot\n2 cog\n3 dog"
            })
    void readsWhatADictionaryAddsToItsWords(String list) {
        assertThat(FEWEST.solve(ladder("cat dog", list))
                        .solution()
                        .orElseThrow()
                        .path())
                .containsExactly("cat", "cot", "cog", "dog");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat cot*2 cog dog",
                "cat\ta pet\ndog\ta pet too",
                "{\"cat\":1,\"dog\":1} cot:1",
                "cat|n\ndog|n",
                "cat,cot,9\ndog,cog,7"
            })
    void refusesAListWhoseNotesWouldHideWords(String list) {
        assertThatThrownBy(() -> ladder("cat dog", list)).hasMessageContaining("which are not read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Input: beginWord = "hit", endWord = "dot", wordList = ["hot","dot"]  | 2
            {"wordList": ["hot","dot"], "endWord": "dot", "beginWord": "hit"}    | 2
            "hit" "cog" ["hot","dot"]                                            | -1
            "hit" "hit" ["hot"]                                                  | -1
            ["cold", "warm"]                                                     | 4
            """)
    void readsLeetCodesSpellings(String text, long distance) {
        assertThat(FEWEST.solve(FEWEST.problem("word-ladder", text)).distance()).hasValue(distance);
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
