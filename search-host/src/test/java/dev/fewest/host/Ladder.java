package dev.fewest.host;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;

/** A puzzle for tests: climb from a rung to the top one, a rung at a time. */
public class Ladder implements Puzzle {
    static final int TOP = 5;

    static final Rules RULES = new Rules() {
        @Override
        public Shape shape() {
            return Shape.of(TOP + 1);
        }

        @Override
        public void moves(int[] state, Moves out) {
            if (state[0] < TOP) {
                out.add(0)[0]++;
            }
            if (state[0] > 0) {
                out.add(1)[0]--;
            }
        }

        @Override
        public String moveName(int[] state, int move) {
            return move == 0 ? "up" : "down";
        }
    };

    public static Problem at(int rung) {
        return new Ladder().parse(Source.of(Integer.toString(rung)));
    }

    @Override
    public String name() {
        return "ladder";
    }

    @Override
    public Problem parse(Source source) {
        return Problem.builder(this, source, RULES)
                .start(source.numbers(0, TOP))
                .goal(TOP)
                .build();
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("0"));
    }
}
