package dev.fewest.host.generate;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes distinct instances at an exact distance, or within a range. Immutable; each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Generator.of(fewest, fewest.catalog().puzzle("sliding"), Options.of("size", "4x4"))
 *         .withSeed(7)
 *         .generate(50, 10, problem -> System.out.println(problem.source().text()));
 * }</pre>
 *
 * <p>Where the states can be listed, instances are drawn evenly from all those at a distance. Elsewhere they are
 * found by hill climbing with the solver, and new layouts by annealing. Each is read back from its source and solved before it is handed over. The
 * same seed gives the same instances in the same order, on any number of threads.
 */
public final class Generator {
    /** The greatest distance that may be asked for, and so the end of an open range. */
    public static final BigDecimal MAX_DISTANCE = Distances.MAX;

    private final Fewest fewest;
    private final Puzzle puzzle;
    private final Options options;
    private final @Nullable Problem given;
    private Request request = Request.defaults();
    private long seed;
    private boolean unique;
    private boolean newLayouts;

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
     * Says whether the given problem's layout is to be changed, where otherwise only its start moves. With no problem
     * given, a puzzle that {@linkplain Puzzle#mutate can change layouts} always does.
     */
    public Generator withNewLayouts(boolean wanted) {
        Generator copy = copy();
        copy.newLayouts = wanted;
        return copy;
    }

    /** As {@link #generate(BigDecimal, BigDecimal, long, ObjLongConsumer)}, for one whole distance. */
    public Generation generate(long distance, long number, Consumer<Problem> each) {
        BigDecimal exact = BigDecimal.valueOf(distance);
        return generate(exact, exact, number, (problem, cost) -> each.accept(problem));
    }

    /**
     * Hands {@code number} instances to {@code each}, on this thread, as they are found. Each comes with the cost of its
     * optimal solution, which its {@linkplain Problem#costScale scale} turns into a distance from {@code least} to
     * {@code most}.
     *
     * @throws InputException if a distance, the number, an option or the engine's name is wrong
     * @throws PluginException if the puzzle fails outside a search
     */
    public Generation generate(BigDecimal least, BigDecimal most, long number, ObjLongConsumer<Problem> each) {
        if (least.signum() < 0 || most.max(least).compareTo(MAX_DISTANCE) > 0) {
            throw new InputException("a distance must be from 0 to " + MAX_DISTANCE);
        }
        if (least.compareTo(most) > 0) {
            throw new InputException("the distances run backwards, from " + least + " to " + most + ": swap them");
        }
        if (number < 1) {
            throw new InputException("the number of instances must be 1 or more, not " + number);
        }
        FoundInstances instances =
                new FoundInstances(new Searches(fewest, request), new Distances(least, most), number, unique, each);
        try {
            return instances.exhausted(search(instances, new SplittableRandom(seed)));
        } catch (GenerationEnded over) {
            return instances.ended(over);
        }
    }

    /** Returns only if there are too few instances, and names the states that it has been through. */
    private String search(FoundInstances instances, SplittableRandom random) {
        BaseProblems bases = new BaseProblems(fewest, puzzle, fewest.resolve(puzzle, options), random.split());
        Problem first = given == null ? bases.next() : Derivation.of(given);
        if (instances.band(first).least() > instances.band(first).most()) {
            throw new InputException("no distance of this " + puzzle.name() + " has that many decimals: round it");
        }
        if ((given == null || newLayouts) && LayoutSearch.canChange(fewest, first)) {
            changeLayouts(new LayoutSearch(instances, random), bases, first);
        }
        if (newLayouts) {
            throw new InputException(puzzle.name() + " cannot change its layouts, only move the start");
        }
        StartSearch starts = new StartSearch(instances, random);
        return given == null ? starts.search(first, bases) : starts.search(first);
    }

    /** Only success or a limit ends this. */
    private void changeLayouts(LayoutSearch layouts, BaseProblems bases, Problem first) {
        while (given == null) {
            Optional<Problem> drawn = bases.drawn();
            layouts.anneal(drawn.orElseGet(bases::nextExample), drawn.isPresent());
        }
        while (layouts.anneal(first, false)) {
            // Each instance is made afresh from the one that was given.
        }
        throw new GenerationEnded(
                Status.UNSUPPORTED,
                "this level cannot be won, or is too hard to measure each change of: give an easier one");
    }

    private Generator copy() {
        Generator copy = new Generator(fewest, puzzle, options, given);
        copy.request = request;
        copy.seed = seed;
        copy.unique = unique;
        copy.newLayouts = newLayouts;
        return copy;
    }
}
