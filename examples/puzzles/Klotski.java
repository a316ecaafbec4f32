import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.Twins;
import java.util.Arrays;
import java.util.List;

/** An instance is the top left cell of each piece, on a board 4 wide and 5 high. */
public final class Klotski implements Puzzle {
    /** The cells that each piece covers from cell 0: the big one, the flat one, four upright and four small. */
    private static final int[] CELLS = {0x33, 0x3, 0x11, 0x11, 0x11, 0x11, 0x1, 0x1, 0x1, 0x1};
    private static final Twins LIKE = Twins.slots(2, 6).and(Twins.slots(6, 10));

    @Override public String name() { return "huarong"; }
    @Override public List<Source> examples() { return List.of(Source.of("1 9 0 3 8 11 13 14 16 19")); }

    @Override public Problem parse(Source source) {
        int[] start = source.numbers(0, 19);
        if (start.length != CELLS.length || !fits(start)) {
            throw new InputException("give the top left cells of 10 pieces that fit on the board");
        }
        return Problem.builder(this, source, new Slides())
                .start(start)
                .goal(state -> state[0] == 13)
                .inverses(move -> move ^ 1)
                .canonical(Klotski::canonical)
                .build();
    }

    /** Like pieces go in rising order; then the board or its mirror image, whichever is less. */
    private static int[] canonical(int[] state) {
        int[] mirrored = new int[state.length];
        Arrays.setAll(mirrored, piece -> state[piece] / 4 * 4 + (piece < 2 ? 2 : 3) - state[piece] % 4);
        int[] sorted = LIKE.apply(state), image = LIKE.apply(mirrored);
        return Arrays.compare(sorted, image) <= 0 ? sorted : image;
    }

    private static boolean fits(int[] state) {
        int taken = 0;
        for (int piece = 0; piece < state.length; piece++) {
            int cells = CELLS[piece] << state[piece];
            if (cells >= 1 << 20 || (cells & taken) != 0 || (piece < 2 && state[piece] % 4 == 3)) { return false; }
            taken |= cells;
        }
        return true;
    }

    private record Slides() implements Rules {
        private static final int[] STEPS = {-4, 4, -1, 1};

        @Override public Shape shape() { return Shape.uniform(CELLS.length, 20); }
        @Override public String moveName(int[] state, int move) { return move / 4 + "" + "UDLR".charAt(move % 4); }

        @Override public void moves(int[] state, Moves out) {
            int[] tried = state.clone();
            for (int move = 0; move < 4 * state.length; move++) {
                int piece = move / 4, to = state[piece] + STEPS[move % 4];
                tried[piece] = to;
                if (to >= 0 && (move % 4 < 2 || to / 4 == state[piece] / 4) && fits(tried)) { out.add(move)[piece] = to; }
                tried[piece] = state[piece];
            }
        }
    }
}
