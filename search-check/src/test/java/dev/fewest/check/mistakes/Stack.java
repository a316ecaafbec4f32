package dev.fewest.check.mistakes;

import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Pancakes, with one realistic mistake that no small example shows. It has no random instances. */
public class Stack implements Puzzle {
    static final Option LEAST = Option.integer("least", "N", "The fewest pancakes that a flip turns.", 2, 3)
            .withDefault("2");

    @Override
    public String name() {
        return "stack";
    }

    @Override
    public List<Option> options() {
        return List.of(LEAST);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("2 0 3 1"));
    }

    @Override
    public Problem parse(Source source) {
        int[] stack = source.numbers(0, 149);
        if (stack.length < 3 || !Shape.permutation(stack.length).contains(stack)) {
            throw new InputException("give each pancake once");
        }
        return finish(Problem.builder(
                                this,
                                source,
                                rules(stack.length, source.options().integer(LEAST)))
                        .start(stack)
                        .goal(IntStream.range(0, stack.length).toArray()))
                .build();
    }

    Rules rules(int height, int least) {
        return new Flips(height, least);
    }

    Problem.Builder finish(Problem.Builder problem) {
        return problem;
    }

    private record Flips(int height, int least) implements Rules {
        @Override
        public Shape shape() {
            return Shape.permutation(height);
        }

        @Override
        public void moves(int[] stack, Moves out) {
            for (int flip = least; flip <= height; flip++) {
                int[] next = out.add(flip);
                for (int at = 0; at < flip; at++) {
                    next[at] = stack[flip - 1 - at];
                }
            }
        }
    }

    /** Keeps its pancakes in bytes. */
    public static final class InBytes extends Stack {
        @Override
        Problem.Builder finish(Problem.Builder problem) {
            return problem.heuristic(Heuristic.admissible(
                    "gaps",
                    stack -> IntStream.range(1, stack.length)
                            .filter(at -> Math.abs((byte) stack[at] - (byte) stack[at - 1]) > 1)
                            .count()));
        }
    }

    /** Remembers its rules by their size alone, in a static field. */
    public static final class BySize extends Stack {
        private static final Map<Integer, Rules> KNOWN = new ConcurrentHashMap<>();

        @Override
        Rules rules(int height, int least) {
            return KNOWN.computeIfAbsent(height, any -> super.rules(height, least));
        }
    }

    /** Its twin of a state is the state itself, by way of an array that all threads share. */
    public static final class SharedScratch extends Stack {
        private final int[] scratch = new int[150];

        @Override
        Problem.Builder finish(Problem.Builder problem) {
            return problem.canonical(stack -> {
                System.arraycopy(stack, 0, scratch, 0, stack.length);
                return Arrays.copyOf(scratch, stack.length);
            });
        }
    }

    /** The same puzzle with declared rules, or with {@code slip} one that leaves out the flip of twelve pancakes. */
    public static final class Declared extends Stack {
        private final boolean slip;

        public Declared(boolean slip) {
            this.slip = slip;
        }

        @Override
        Rules rules(int height, int least) {
            DeclaredRules.Builder rules = DeclaredRules.builder(Shape.permutation(height));
            for (int flip = height; flip >= least; flip -= slip && flip == 13 ? 2 : 1) {
                Move.Builder move = rules.move("flip" + flip);
                for (int at = 0; at < flip; at++) {
                    move.copy(at, flip - 1 - at);
                }
            }
            return rules.build();
        }
    }
}
