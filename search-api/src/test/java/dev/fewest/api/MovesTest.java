package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesTest {
    private static Moves list(boolean unitCosts, BiConsumer<int[], Moves> moves) {
        return new Moves(new Rules() {
            @Override
            public Shape shape() {
                return Shape.of(100, 100);
            }

            @Override
            public void moves(int[] state, Moves out) {
                moves.accept(state, out);
            }

            @Override
            public boolean unitCosts() {
                return unitCosts;
            }
        });
    }

    @Test
    void theListGrowsAndEachFillReplacesTheLast() {
        Moves moves = list(false, (state, out) -> {
            for (int move = 0; move < state[0]; move++) {
                out.add(2 * move, move)[1] = move;
            }
        });

        assertThat(moves.from(new int[] {50, 0}).size()).isEqualTo(50);
        for (int index = 0; index < 50; index++) {
            assertThat(moves.state(index)).containsExactly(50, index);
            assertThat(moves.cost(index)).isEqualTo(index);
            assertThat(moves.indexOf(2 * index)).isEqualTo(index);
        }
        assertThat(moves.from(new int[] {1, 9}).indexOf(2)).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource({
        "true, -1, 1, negative",
        "true, 0, 2, unitCosts",
        "false, 0, -1, outside",
        "false, 0, 1000000000001, outside"
    })
    void aMoveThatBreaksTheRulesPromisesIsRefused(boolean unitCosts, int id, long cost, String reason) {
        Moves moves = list(unitCosts, (state, out) -> out.add(id, cost));

        assertThatThrownBy(() -> moves.from(new int[2])).hasMessageContaining(reason);
    }
}
