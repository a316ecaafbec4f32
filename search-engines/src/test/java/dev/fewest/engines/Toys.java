package dev.fewest.engines;

import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small problems whose rules are written here, so that these tests need no real puzzle. */
final class Toys implements Puzzle {
    static final List<String> ENGINES = List.of("bfs", "bibfs", "astar", "idastar", "bae", "mm", "auto");
    static final Fewest FEWEST = Fewest.create();

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public Problem parse(Source source) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Source> examples() {
        return List.of();
    }

    static Problem graph(String edges, String... options) {
        Options values = Options.none();
        for (int index = 0; index < options.length; index += 2) {
            values = values.with(options[index], options[index + 1]);
        }
        return FEWEST.problem("graph", edges, values);
    }

    static Problem randomGraph(long seed) {
        return FEWEST.problem(FEWEST.catalog().puzzle("graph"), RandomGraphs.next(new SplittableRandom(seed), 24));
    }

    /** Wheels that start at zero and turn up, or both ways. The goal has every wheel at {@code target}. */
    static Problem.Builder wheels(int count, int digits, int target, boolean bothWays) {
        Rules rules = new Wheels(count, digits, bothWays);
        int[] goal = new int[count];
        Arrays.fill(goal, target);
        Problem.Builder builder = Problem.builder(new Toys(), Source.of(rules.toString()), rules)
                .start(new int[count])
                .goal(goal);
        return bothWays ? builder.inverses(move -> move ^ 1) : builder;
    }

    /** A permutation whose neighbours swap, from reversed to sorted. */
    static Problem.Builder swaps(int count) {
        return Problem.builder(new Toys(), Source.of("swaps " + count), new Swaps(count))
                .start(IntStream.range(0, count).map(index -> count - 1 - index).toArray())
                .goal(IntStream.range(0, count).toArray())
                .inverses(move -> move);
    }

    static Request on(String engine) {
        return Request.defaults().withEngine(engine);
    }

    private record Wheels(int count, int digits, boolean bothWays) implements Rules {
        @Override
        public Shape shape() {
            return Shape.uniform(count, digits);
        }

        @Override
        public void moves(int[] state, Moves out) {
            for (int wheel = 0; wheel < count; wheel++) {
                out.add(2 * wheel)[wheel] = (state[wheel] + 1) % digits;
                if (bothWays) {
                    out.add(2 * wheel + 1)[wheel] = (state[wheel] + digits - 1) % digits;
                }
            }
        }
    }

    private record Swaps(int count) implements Rules {
        @Override
        public Shape shape() {
            return Shape.permutation(count);
        }

        @Override
        public void moves(int[] state, Moves out) {
            for (int left = 0; left + 1 < count; left++) {
                int[] next = out.add(left);
                next[left] = state[left + 1];
                next[left + 1] = state[left];
            }
        }
    }
}
