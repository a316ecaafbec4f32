import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.Twins;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pour colours from tube to tube until each tube is empty or full of one colour. An instance is the tubes, each from
 * the bottom up, with a letter for a colour and a dot for room. The move 1-3 pours the first tube into the third.
 */
public final class WaterSort implements Puzzle {
    private static final int HEIGHT = 4;
    private static final String SYMBOLS = ".abcdefghijklmnopqrstuvwxyz";

    @Override public String name() { return "water-sort"; }
    @Override public List<Source> examples() { return List.of(Source.of("abab baba .... ....")); }

    @Override public Problem parse(Source source) {
        List<String> tubes = List.of(source.text().strip().split("\\s+"));
        if (tubes.size() > 30 || !tubes.stream().allMatch(tube -> tube.length() == HEIGHT && tube.matches("[a-z]*\\.*"))) {
            throw new InputException("give up to 30 tubes of four, each from the bottom up, as in \"abab baba ....\"");
        }
        int[] start = String.join("", tubes).chars().map(SYMBOLS::indexOf).toArray();
        return Problem.builder(this, source, new Pours(tubes.size()))
                .start(start)
                .goal(state -> IntStream.range(0, state.length).allMatch(at -> state[at] == state[at - at % HEIGHT]))
                .canonical(Twins.blocks(0, start.length, HEIGHT)) // the order of the tubes does not matter
                .build();
    }

    private record Pours(int tubes) implements Rules {
        @Override public Shape shape() { return Shape.uniform(HEIGHT * tubes, SYMBOLS.length()); }
        @Override public String moveName(int[] state, int move) { return (move / tubes + 1) + "-" + (move % tubes + 1); }

        /** A colour pours onto itself or into an empty tube, as much of it as fits. */
        @Override public void moves(int[] state, Moves out) {
            for (int from = 0; from < tubes; from++) {
                int top = above(state, from) - 1;
                for (int to = 0; to < tubes && top >= HEIGHT * from; to++) {
                    int free = above(state, to);
                    int end = HEIGHT * (to + 1);
                    if (to != from && free < end && (free == HEIGHT * to || state[free - 1] == state[top])) {
                        int[] next = out.add(from * tubes + to);
                        for (int at = top; at >= HEIGHT * from && state[at] == state[top] && free < end; at--) {
                            next[free++] = state[at];
                            next[at] = 0;
                        }
                    }
                }
            }
        }

        @Override public String print(int[] state) {
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < state.length; at++) {
                text.append(at > 0 && at % HEIGHT == 0 ? " " : "").append(SYMBOLS.charAt(state[at]));
            }
            return text.toString();
        }

        /** The slot just above a tube's contents. */
        private static int above(int[] state, int tube) {
            int at = HEIGHT * tube;
            while (at < HEIGHT * (tube + 1) && state[at] != 0) { at++; }
            return at;
        }
    }
}
