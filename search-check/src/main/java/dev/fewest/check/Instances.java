package dev.fewest.check;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.Vectors;
import dev.fewest.check.internal.graph.GraphMixture;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.host.Fewest;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Problems to cross-check. The streams are lazy and ordered, and the same seed gives the same ones. */
public final class Instances {
    private static final int MOST_STATES = 1_000_000;
    private static final int MOST_SLOTS = 32_000_000;
    private static final int MOST_VECTORS = 20_000_000;

    private static final int LONGEST_WALK = 100;

    private Instances() {}

    /**
     * Endless random problems with the given options: from the puzzle's generator, else by walks from its first example
     * that takes them. Some are trivial, and some unsolvable where the space is small enough to prove that by search.
     *
     * @throws InputException if the options are wrong, or the puzzle has nothing to start from
     */
    public static Stream<Problem> random(Fewest host, Puzzle puzzle, Options options, long seed) {
        Options resolved = host.resolve(puzzle, options);
        if (generated(host, puzzle, resolved, new Random(seed)).isEmpty()) {
            return walks(host, example(host, puzzle, resolved), seed);
        }
        Random random = new Random(seed);
        Supplier<Problem> generator =
                () -> generated(host, puzzle, resolved, random).orElseThrow();
        Stream<Problem> sampled = new Sampler(host, puzzle, generator, random).stream();
        boolean anyGraph = puzzle instanceof GraphPuzzle && options.asMap().isEmpty();
        return anyGraph ? GraphMixture.of(sampled.iterator(), random) : sampled;
    }

    /** As {@link #random}, by random walks from the start of a given problem. */
    public static Stream<Problem> walks(Fewest host, Problem origin, long seed) {
        Random random = new Random(seed);
        Supplier<Problem> walker = () -> {
            int length = 1 + random.nextInt(1 + random.nextInt(LONGEST_WALK));
            return Sampler.restart(origin, StateGraph.walk(origin.rules(), origin.start(), length, random));
        };
        return new Sampler(host, origin.puzzle(), walker, random).stream();
    }

    /** As {@link #every(Fewest, Problem)}, on a problem with these options: a random one if any is set. */
    public static Stream<Problem> every(Fewest host, Puzzle puzzle, Options options, long seed) {
        Options resolved = host.resolve(puzzle, options);
        Optional<Problem> generated =
                options.asMap().isEmpty() ? Optional.empty() : generated(host, puzzle, resolved, new Random(seed));
        return every(
                host,
                generated.isPresent() ? withOnly(resolved, generated.get(), host) : example(host, puzzle, resolved));
    }

    /**
     * The problem started from each valid state, or from each that its start can reach if the valid ones cannot be
     * listed.
     *
     * @throws InputException if there are more than a million
     */
    public static Stream<Problem> every(Fewest host, Problem origin) {
        Shape shape = host.call(origin.puzzle(), origin.rules()::shape);
        int most = Math.min(MOST_STATES, MOST_SLOTS / shape.slots());
        List<int[]> states = host.call(
                origin.puzzle(),
                () -> origin.validStates()
                        .filter(valid -> Vectors.count(shape) <= MOST_VECTORS)
                        .map(valid -> Vectors.all(shape)
                                .filter(valid)
                                .limit(most + 1L)
                                .toList())
                        .orElseGet(() -> Sampler.reachable(origin, most)));
        if (states.size() > most) {
            throw new InputException("--every takes at most " + most + " states, and this "
                    + origin.puzzle().name() + " problem has more: choose a smaller one, or use --random N");
        }
        return states.stream().map(state -> host.call(origin.puzzle(), () -> Sampler.restart(origin, state)));
    }

    private static Optional<Problem> generated(Fewest host, Puzzle puzzle, Options options, Random random) {
        return host.call(puzzle, () -> puzzle.random(random, options)).map(source -> host.problem(puzzle, source));
    }

    /** The problem without the options that its generator added, if it can do without them. */
    private static Problem withOnly(Options options, Problem problem, Fewest host) {
        try {
            return host.problem(problem.puzzle(), Source.of(problem.source().text(), options));
        } catch (InputException needsThem) {
            return problem;
        }
    }

    private static Problem example(Fewest host, Puzzle puzzle, Options options) {
        String why = "it has no example";
        for (Source example : host.call(puzzle, puzzle::examples)) {
            try {
                return host.problem(
                        puzzle, Source.of(example.text(), example.options().with(options)));
            } catch (InputException refused) {
                why = "its example does not take these options (" + refused.getMessage() + ")";
            }
        }
        throw new InputException("give an instance of " + puzzle.name() + " to start from, since " + why);
    }
}
