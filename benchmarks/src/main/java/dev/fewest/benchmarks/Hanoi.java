package dev.fewest.benchmarks;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.Arrays;
import java.util.List;

/** The Towers of Hanoi on four pegs, with plain rules and no optional ability. A slot is a disc's peg, smallest first. */
final class Hanoi implements Puzzle {
    static final int PEGS = 4;

    @Override
    public String name() {
        return "hanoi";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("3"));
    }

    @Override
    public Problem parse(Source source) {
        int discs = source.numbers(1, 30)[0];
        int[] goal = new int[discs];
        Arrays.fill(goal, PEGS - 1);
        return Problem.builder(this, source, new Towers(Shape.uniform(discs, PEGS)))
                .start(new int[discs])
                .goal(state -> Arrays.equals(state, goal))
                .build();
    }

    private record Towers(Shape shape) implements Rules {
        @Override
        public void moves(int[] state, Moves out) {
            int covered = 0;
            for (int disc = 0; disc < state.length; disc++) {
                if ((covered >> state[disc] & 1) == 0) {
                    covered |= 1 << state[disc];
                    for (int peg = 0; peg < PEGS; peg++) {
                        if ((covered >> peg & 1) == 0) {
                            out.add(disc * PEGS + peg)[disc] = peg;
                        }
                    }
                }
            }
        }
    }
}
