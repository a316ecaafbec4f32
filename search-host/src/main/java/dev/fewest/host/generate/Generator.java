package dev.fewest.host.generate;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes distinct instances at an exact distance. Immutable; each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Generator.of(fewest, fewest.catalog().puzzle("sliding"), Options.of("size", "4x4"))
 *         .withSeed(7)
 *         .generate(50, 10, problem -> System.out.println(problem.source().text()));
 * }</pre>
 *
 * <p>Where the states can be listed, instances are drawn evenly from all those at the distance. Elsewhere they are
 * found by hill climbing with the solver. Each is read back from its source and solved before it is handed over. The
 * same seed gives the same instances in the same order, on any number of threads.
 */
public final class Generator {
    private static final long GREATEST_DISTANCE = 1_000_000_000_000_000_000L;

    private final Fewest fewest;
    private final Puzzle puzzle;
    private final Options options;
    private final @Nullable Problem given;
    private Request request = Request.defaults();
    private long seed;
    private boolean unique;

    private Generator(Fewest fewest, Puzzle puzzle, Options options, @Nullable Problem given) {
        this.fewest = fewest;
        this.puzzle = puzzle;
        this.options = options;
        this.given = given;
    }

    /** Makes instances that have this problem's rules and goal, and other starts. */
    public static Generator of(Fewest fewest, Problem problem) {
        return new Generator(fewest, problem.puzzle(), problem.source().options(), problem);
    }

    /** Takes rules and goals from the puzzle's random instances with these options, else from its examples. */
    public static Generator of(Fewest fewest, Puzzle puzzle, Options options) {
        return new Generator(fewest, puzzle, options, null);
    }

    /** Uses this seed, not 0. */
    public Generator withSeed(long value) {
        Generator copy = copy();
        copy.seed = value;
        return copy;
    }

    /** Says whether an instance must have just one optimal solution. */
    public Generator withUniqueSolution(boolean required) {
        Generator copy = copy();
        copy.unique = required;
        return copy;
    }

    /**
     * Solves with this request, whose engine must be optimal. Its limits on time and expansions count for the whole
     * search for each next instance; without a time limit, that search is given a minute.
     */
    public Generator withRequest(Request value) {
        Generator copy = copy();
        copy.request = value;
        return copy;
    }

    /**
     * Hands {@code number} instances to {@code each}, on this thread, as they are found.
     *
     * @param distance the total cost of an optimal solution
     * @throws InputException if the distance, the number, an option or the engine's name is wrong
     * @throws PluginException if the puzzle fails outside a search
     */
    public Generation generate(long distance, long number, Consumer<Problem> each) {
        if (distance < 0 || distance > GREATEST_DISTANCE) {
            throw new InputException("--distance must be from 0 to " + GREATEST_DISTANCE + ", not " + distance);
        }
        if (number < 1) {
            throw new InputException("--number must be 1 or more, not " + number);
        }
        SplittableRandom random = new SplittableRandom(seed);
        Harvest harvest = new Harvest(new Probes(fewest, request), distance, number, unique, each);
        Prospector prospector = new Prospector(harvest, random.split());
        try {
            if (given == null) {
                prospector.search(new BaseProblems(fewest, puzzle, fewest.resolve(puzzle, options), random));
            } else {
                prospector.search(given);
            }
            return harvest.exhausted(prospector.statesSearched());
        } catch (Harvest.Over over) {
            return harvest.ended(over);
        }
    }

    private Generator copy() {
        Generator copy = new Generator(fewest, puzzle, options, given);
        copy.request = request;
        copy.seed = seed;
        copy.unique = unique;
        return copy;
    }
}
