package dev.fewest.check.internal;

import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.Twins;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every vector of a shape, for testing encoders and engines. An instance is {@code SIZES / START / GOAL}, and a move
 * turns one slot up or down. With no sizes the state is a permutation, and a move swaps two neighbours.
 * Where all slots are alike, in their sizes and in the goal, states that differ in their order are twins.
 */
public final class VectorPuzzle implements Puzzle {
    /** Estimates nothing, in both directions, so that an engine which needs a heuristic takes the problem. */
    public static final Heuristic ZERO = Heuristic.consistent("zero", state -> 0, start -> state -> 0);

    @Override
    public String name() {
        return "vectors";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("2 3 / 0 0 / 1 2"), Source.of("/ 0 1 2 / 2 1 0"));
    }

    /** Problems on shapes at the edges of what fits in words, and on so many random shapes. */
    public static Stream<Problem> edgeCases(int count, Random random) {
        int[] sizes = {1, 2, 3, 4, 5, 10, 16, 17, 255, 256, 257, 65_537, Integer.MAX_VALUE};
        return Stream.of(
                        IntStream.of(1, 2, 3, 4, 5, 6, 9, 12, 13, 16, 17, 20, 21, 25, 33, 65, 130, 260)
                                .mapToObj(Shape::permutation),
                        IntStream.of(31, 32, 33, 62, 63, 64, 65, 130, 260).mapToObj(slots -> Shape.uniform(slots, 2)),
                        IntStream.of(4, 9, 10, 18, 19, 20).mapToObj(slots -> Shape.uniform(slots, 10)),
                        IntStream.range(0, count)
                                .mapToObj(round -> Shape.of(random.ints(
                                                1 + random.nextInt(1 + round % 12), 0, sizes.length / (2 - round % 2))
                                        .map(kind -> sizes[kind])
                                        .toArray())))
                .flatMap(shapes -> shapes)
                .map(shape -> new VectorPuzzle()
                        .between(shape, Vectors.pick(shape, radix -> 0), Vectors.pick(shape, radix -> radix - 1)));
    }

    public Problem between(Shape shape, int[] start, int[] goal) {
        Rules rules = new Turns(shape);
        int[] sizes = IntStream.range(0, shape.isPermutation() ? 0 : shape.slots())
                .map(shape::size)
                .toArray();
        Source source = Source.of(rules.print(sizes) + " / " + rules.print(start) + " / " + rules.print(goal));
        Problem.Builder problem = Problem.builder(this, source, rules)
                .start(start)
                .goal(goal)
                .restart(state -> between(shape, state, goal).source())
                .inverses(move -> shape.isPermutation() ? move : move ^ 1)
                .moveClasses(state -> 0)
                .heuristic(ZERO);
        if (sizes.length > 1
                && IntStream.of(sizes).distinct().count() == 1
                && IntStream.of(goal).distinct().count() == 1) {
            problem.canonical(Twins.slots(0, sizes.length));
        }
        return problem.build();
    }

    @Override
    public Problem parse(Source source) {
        List<int[]> parts = Stream.of(source.text().split("/", -1))
                .map(part -> Source.of(part).numbers(0, Integer.MAX_VALUE))
                .toList();
        if (parts.size() != 3) {
            throw new InputException("write SIZES / START / GOAL");
        }
        Shape shape = parts.get(0).length == 0 ? Shape.permutation(parts.get(1).length) : Shape.of(parts.get(0));
        return between(shape, parts.get(1), parts.get(2));
    }

    private record Turns(Shape shape) implements Rules {
        @Override
        public void moves(int[] state, Moves out) {
            for (int slot = 0; slot < state.length; slot++) {
                int value = state[slot];
                if (!shape.isPermutation()) {
                    out.add(2 * slot)[slot] = (value + 1) % shape.size(slot);
                    out.add(2 * slot + 1)[slot] = (value == 0 ? shape.size(slot) : value) - 1;
                } else if (slot > 0) {
                    int[] next = out.add(slot - 1);
                    next[slot] = state[slot - 1];
                    next[slot - 1] = value;
                }
            }
        }
    }
}
