package dev.fewest.spark.internal.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippingTest {
    private final Problem board = Fewest.create().problem("sliding", "4 1 2/5 0 3");

    @Test
    void aPuzzleIsRebuiltFromItsJarsApartFromSpark(@TempDir Path scratch) {
        Puzzle rebuilt = PuzzleJars.of(board.puzzle().getClass()).load(scratch);
        assertThat(rebuilt.getClass()).isNotSameAs(board.puzzle().getClass());
        assertThat(rebuilt.parse(board.source()).start()).isEqualTo(board.start());
        assertThatThrownBy(() -> rebuilt.getClass().getClassLoader().loadClass("org.apache.spark.SparkConf"))
                .isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void anotherStartCanBeSentButAnotherGoalCannot() {
        int[] next = new Moves(board.rules()).from(board.start()).state(0);
        assertThat(Shipper.rebuildsFromSource(board.startingAt(next))).isTrue();
        assertThat(Shipper.rebuildsFromSource(board.toBuilder().start(next).build()))
                .isTrue();
        assertThat(Shipper.rebuildsFromSource(board.toBuilder().goal(next).build()))
                .isFalse();
        assertThat(Shipper.rebuildsFromSource(
                        board.toBuilder(board.rules(), "far from the start").build()))
                .isFalse();
    }
}
