package org.example.jugspuzzle;

import com.google.auto.service.AutoService;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;

/** Water jugs: fill, empty and pour until a jug holds the target. An instance is the litres in each jug. */
@AutoService(Puzzle.class)
public final class JugsPuzzle implements Puzzle {
    private static final Option A = Option.of("jug-a", "N", "The size of the first jug.").withDefault("3");
    private static final Option B = Option.of("jug-b", "N", "The size of the second jug.").withDefault("5");
    private static final Option TARGET = Option.of("target", "N", "The litres to measure.").withDefault("4");

    @Override public String name() { return "jugs"; }
    @Override public List<Option> options() { return List.of(A, B, TARGET); }
    @Override public List<Source> examples() { return List.of(Source.of("0 0")); }

    @Override public Problem parse(Source source) {
        Jugs jugs = new Jugs(source.options().integer(A, 1, 999), source.options().integer(B, 1, 999));
        int target = source.options().integer(TARGET, 0, 999);
        int[] litres = source.numbers(0, 999);
        if (!jugs.shape().contains(litres)) {
            throw new InputException("give the litres in each jug, from \"0 0\" to \"" + jugs.a + " " + jugs.b + "\"");
        }
        return Problem.builder(this, source, jugs).start(litres).goal(s -> s[0] == target || s[1] == target).build();
    }

    private record Jugs(int a, int b) implements Rules {
        private static final String[] NAMES = {"fill-a", "empty-a", "pour-a", "fill-b", "empty-b", "pour-b"};

        @Override public Shape shape() { return Shape.of(a + 1, b + 1); }
        @Override public String moveName(int[] litres, int move) { return NAMES[move]; }

        @Override public void moves(int[] litres, Moves out) {
            for (int jug = 0; jug < 2; jug++) {
                int other = 1 - jug, size = jug == 0 ? a : b;
                int poured = Math.min(litres[jug], a + b - size - litres[other]);
                if (litres[jug] < size) { out.add(3 * jug)[jug] = size; } // add returns a copy of the state to edit
                if (litres[jug] > 0) { out.add(3 * jug + 1)[jug] = 0; }
                if (poured > 0) { int[] next = out.add(3 * jug + 2); next[jug] -= poured; next[other] += poured; }
            }
        }
    }
}
