package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RelabellingTest {
    @Test
    void aReaderMayLetterItsPiecesAfresh() {
        Checks.puzzle(new Frogs(false)).assertPassed();
    }

    @Test
    void butNotIfThatRenamesTheMoves() {
        assertThat(Checks.puzzle(new Frogs(true)).failures())
                .extracting(Failure::law)
                .containsExactly("round-trip");
    }

    /** Two frogs hop to any free cell of four, to fill the last two. The reader calls the left one A. */
    private record Frogs(boolean movesNameTheFrog) implements Puzzle, Rules {
        @Override
        public String name() {
            return "frogs";
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("AB.."));
        }

        @Override
        public Problem parse(Source source) {
            String text = source.text();
            if (!text.matches("(?=.{4}$)\\.*[AB]\\.*[AB]\\.*")) {
                throw new InputException("give two frogs on four cells");
            }
            return Problem.builder(this, source, this)
                    .start(IntStream.range(0, 4)
                            .filter(cell -> text.charAt(cell) != '.')
                            .toArray())
                    .goal(state -> state[0] + state[1] == 5)
                    .build();
        }

        @Override
        public Shape shape() {
            return Shape.uniform(2, 4);
        }

        @Override
        public void moves(int[] state, Moves out) {
            for (int move = 0; move < 8; move++) {
                if (move % 4 != state[0] && move % 4 != state[1]) {
                    out.add(move)[move / 4] = move % 4;
                }
            }
        }

        @Override
        public String moveName(int[] state, int move) {
            return (movesNameTheFrog ? "AB".charAt(move / 4) + ">" : state[move / 4] + ">") + move % 4;
        }

        @Override
        public String print(int[] state) {
            char[] cells = "....".toCharArray();
            cells[state[0]] = 'A';
            cells[state[1]] = 'B';
            return new String(cells);
        }
    }
}
