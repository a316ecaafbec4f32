package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwinsTest {
    @Test
    void sortsSlotsAndBlocksAndLeavesTheRestAlone() {
        assertThat(Twins.slots(1, 4).apply(new int[] {9, 3, 1, 2, 0})).containsExactly(9, 1, 2, 3, 0);
        assertThat(Twins.blocks(1, 7, 2).apply(new int[] {9, 2, 1, 2, 0, 1, 5})).containsExactly(9, 1, 5, 2, 0, 2, 1);
        assertThat(Twins.slots(0, 2)
                        .and(Twins.slots(2, 4))
                        .and(Twins.blocks(0, 4, 2))
                        .apply(new int[] {4, 3, 2, 1}))
                .containsExactly(1, 2, 3, 4);
    }

    /** The counts are those of Burnside's lemma. */
    @ParameterizedTest
    @CsvSource({"ooo/ooo/ooo, 9, 102", "ooo/ooo, 6, 24", "-o-/ooo/-o-, 5, 12", "xox/ooo/ooo, 9, 288", "oooo, 5, 20"})
    void aGridHasOneTwinForEachSetOfImages(String drawing, int slots, int sets) {
        Twins twins = Twins.grid(drawing);
        assertThat(IntStream.range(0, 1 << slots)
                        .mapToObj(bits -> IntStream.range(0, slots)
                                .map(at -> bits >> at & 1)
                                .toArray())
                        .map(state -> Arrays.toString(twins.apply(state)))
                        .distinct())
                .hasSize(sets);
    }

    @Test
    void refusesWhatCannotBeMeant() {
        assertThatThrownBy(() -> Twins.blocks(0, 7, 2)).hasMessageContaining("whole number of blocks");
        assertThatThrownBy(() -> Twins.grid("o/ooo/o")).hasMessageContaining("rows of one length");
        assertThatThrownBy(() -> Twins.grid(0, 3)).isInstanceOf(IllegalArgumentException.class);
    }
}
