package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private static final Option SIZE = Option.of("size", "N", "How big.").withDefault("4");
    private static final Option WEIGHT = Option.decimal("weight", "W", "How greedy.", 1, 100);
    private static final Option WORDS = Option.file("words", "The words.");

    @Test
    void aDefaultAppliesUntilTheOptionIsSet() {
        Options set = Options.none().with("size", " 7 ");

        assertThat(Options.none().integer(SIZE, 1, 9)).isEqualTo(4);
        assertThat(Options.none().isSet(SIZE)).isFalse();
        assertThat(set.integer(SIZE, 1, 9)).isEqualTo(7);
        assertThat(set.without("size")).isEqualTo(Options.none());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "10", "4.5", "four", "99999999999"})
    void aWrongNumberNamesTheFlagAndItsRange(String value) {
        assertThatThrownBy(() -> Options.of("size", value).integer(SIZE, 1, 9))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("--size", "1 to 9");
    }

    @Test
    void aChoiceIgnoresCaseAndListsWhatIsValid() {
        Option size = Option.choice("size", "How big.", "big", "small").withDefault("4");
        assertThat(Options.of("size", "BIG").choice(size)).isEqualTo("big");
        assertThatThrownBy(() -> Options.none().choice(size)).hasMessageContaining("big, small");
        assertThatThrownBy(() -> Options.none().text(WORDS)).hasMessageContaining("--words FILE");
    }

    @Test
    void aFilesContentsGoWhenItsOptionIsReplaced() {
        Options read = Options.none().withFile("words", "a.txt", "cold");

        assertThat(read.with("size", "1").contents(WORDS)).contains("cold");
        assertThat(read.with("words", "b.txt").contents(WORDS)).isEmpty();
        assertThat(read.with(Options.of("words", "b.txt")).contents(WORDS)).isEmpty();
        assertThat(read).isNotEqualTo(read.withFile("words", "a.txt", "warm"));
    }

    @Test
    void aTypedOptionIsReadWithinItsOwnBounds() {
        Option width = Option.integer("width", "N", "How wide.", 1, 9).withDefault("4");
        Option metric = Option.choice("metric", "What counts.", "moves", "pushes");

        assertThat(Options.none().integer(width)).isEqualTo(4);
        assertThat(Options.of("weight", " 1.25 ").decimal(WEIGHT)).isEqualTo(1.25);
        assertThat(Options.of("metric", "Pushes").choice(metric)).isEqualTo("pushes");
        assertThatThrownBy(() -> Options.of("width", "10").integer(width)).hasMessageContaining("from 1 to 9");
        assertThatThrownBy(() -> Options.of("metric", "x").choice(metric)).hasMessageContaining("moves, pushes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0.99", "100.5", "1,5", "NaN", "Infinity", "2f", "0x1p1", "1e999"})
    void aWrongDecimalNamesTheFlagAndItsRange(String value) {
        assertThatThrownBy(() -> Options.of("weight", value).decimal(WEIGHT))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--weight must be a number from 1 up to 100");
    }
}
