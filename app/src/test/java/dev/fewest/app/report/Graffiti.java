package dev.fewest.app.report;

import dev.fewest.api.Moves;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;

/** A puzzle that counts down to zero, and puts markup in all its text. Its picture of 7 throws. */
final class Graffiti implements Puzzle, Rules {
    static final String MARKUP = "</script><img/src=x/onerror=document.title=1><!--&amp;\"'{{script}}\uD83D\uDE00";

    @Override
    public String name() {
        return "graffiti";
    }

    @Override
    public Problem parse(Source source) {
        return Problem.builder(this, source, this)
                .start(source.numbers(0, 9))
                .goal(state -> state[0] == 0 && !source.text().equals("9"))
                .reversible()
                .picture(state -> Picture.builder(2, 1)
                        .add(Picture.Figure.pill(MARKUP, 1 / (7 - state[0]), Double.NaN, 1, 1)
                                .labelled(MARKUP))
                        .link(Picture.Link.oneWay(MARKUP, MARKUP, MARKUP))
                        .build())
                .build();
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("2"));
    }

    @Override
    public String moveNotation() {
        return MARKUP;
    }

    @Override
    public Shape shape() {
        return Shape.of(10);
    }

    @Override
    public void moves(int[] state, Moves out) {
        if (state[0] > 0) {
            out.add(0)[0]--;
        }
        if (state[0] < 9) {
            out.add(1)[0]++;
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return MARKUP + move;
    }

    /** Neighbouring states differ in half of a surrogate pair. */
    @Override
    public String print(int[] state) {
        return MARKUP + Character.toString(0x1F600 + state[0]);
    }
}
