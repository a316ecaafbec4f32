package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Variations;
import dev.fewest.check.internal.Vectors;
import dev.fewest.host.Completion;
import dev.fewest.host.Fault;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws the problems on which a puzzle is checked: its examples, and random, varied, larger and nearby ones. */
final class PuzzleInstances {
    static final int RANDOM_INSTANCES = 20;
    private static final int NEARBY_PER_CASE = 150;
    private static final Duration TIME_TO_READ = Duration.ofSeconds(5);
    private static final Duration SLOW_TO_READ = Duration.ofMillis(500);

    /** The most slots in all the successors of a state. */
    private static final long MOST_SLOTS = 1_200_000;

    private final Puzzle puzzle;
    private final Setup setup;
    private final Findings findings;
    private final Random seeds;
    private final Set<Source> offered = new HashSet<>();
    private double largest;
    private boolean makesRandomOnes;
    private boolean hung;

    PuzzleInstances(Puzzle puzzle, Setup setup, Findings findings) {
        this.puzzle = puzzle;
        this.setup = setup;
        this.findings = findings;
        seeds = new Random(setup.seed());
    }

    List<Problem> examples() {
        Optional<List<Source>> sources = guarded(Law.EXAMPLES, null, () -> {
            require(!puzzle.examples().isEmpty(), () -> "examples() is empty");
            return Optional.of(puzzle.examples());
        });
        return sources.orElse(List.of()).stream()
                .flatMap(source -> guarded(Law.EXAMPLES, source, () -> Optional.of(measured(parse(source)))).stream())
                .toList();
    }

    /** So many, if the puzzle makes them, with no options and with those of each of the problems in turn. */
    void random(int count, List<Problem> like, Consumer<Problem> each) {
        for (int round = 0; round < count; round++) {
            int turn = setup.instances().isEmpty() ? round % (like.size() + 1) : round % like.size();
            Options options = turn == like.size()
                    ? Options.none()
                    : like.get(turn).source().options();
            long seed = seeds.nextLong();
            guarded(Law.RANDOM, null, () -> draw(seed, options).map(source -> measured(vetted(source, seed, options))))
                    .ifPresent(each);
        }
        if (count > 0 && !makesRandomOnes) {
            findings.note("not covered: " + puzzle.name()
                    + " has no random instances, so it was tried only on its examples and on instances made from them");
        }
    }

    /** For each setting of the options that the puzzle takes, an example and a random instance. */
    void varied(List<Problem> examples, Consumer<Problem> each) {
        Variations variations = new Variations(
                setup.host().call(puzzle, puzzle::options),
                Options.none(),
                setting -> inTime(examples.get(0), context -> under(setting, examples))
                        .isPresent(),
                examples.stream().map(example -> example.source().options()).toList(),
                seeds);
        variations.describe(findings);
        for (Options setting : variations.settings()) {
            example(setting, examples).ifPresent(problem -> offer(problem, each));
            long seed = seeds.nextLong();
            drawn(seed, setting)
                    .flatMap(taken -> guarded(
                            Law.RANDOM, null, () -> draw(seed, setting).map(source -> vetted(source, seed, setting))))
                    .ifPresent(problem -> offer(problem, each));
        }
    }

    /** Problems with longer states, by each whole-number option and by the first example's text. Fewer cases keep them smaller. */
    void larger(List<Problem> examples, Consumer<Problem> each) {
        Problem example = examples.get(0);
        List<IntFunction<Optional<Problem>>> ways = new ArrayList<>();
        for (Option option : setup.host().call(puzzle, puzzle::options)) {
            if (option.type() == Option.Type.INTEGER) {
                ways.add(size ->
                        size > option.max() ? Optional.empty() : under(Options.of(option.name(), "" + size), examples));
            }
        }
        ways.add(size -> taken(
                example.source().withText(LargerInstances.grow(example.source().text(), size))));
        Set<String> shapes = new HashSet<>();
        long most = 17L * setup.casesOr(RANDOM_INSTANCES) * Math.min(RANDOM_INSTANCES, setup.casesOr(RANDOM_INSTANCES));
        for (IntFunction<Optional<Problem>> way : ways) {
            AtomicBoolean slow = new AtomicBoolean();
            IntFunction<Optional<Problem>> untilSlow = size -> {
                long deadline = System.nanoTime() + SLOW_TO_READ.toNanos();
                Optional<Problem> problem = slow.get()
                        ? Optional.empty()
                        : inTime(example, context -> way.apply(size).filter(PuzzleInstances::fits));
                slow.compareAndSet(false, System.nanoTime() - deadline > 0);
                return problem;
            };
            for (Problem problem : LargerInstances.climb(most, untilSlow)) {
                if (isLarger(problem) && shapes.add(problem.rules().shape().toString())) {
                    offer(problem, each);
                }
            }
        }
    }

    /** See {@link NearbyInstances}. A puzzle may hang on a vector that is no state, which is no fault. */
    void nearby(List<Problem> examples, Function<Problem, List<Heuristic>> heuristics, Consumer<Problem> each) {
        int tries = NEARBY_PER_CASE * Math.min(setup.casesOr(RANDOM_INSTANCES), 10 * RANDOM_INSTANCES);
        for (Problem example : examples.subList(0, Math.min(2, examples.size()))) {
            inTime(example, context -> Optional.of(NearbyInstances.of(example, tries, heuristics, context, seeds)))
                    .orElse(List.of())
                    .forEach(problem -> offer(problem, each));
        }
    }

    /** Whether the problem has more vectors than any example, or any random one at their options. */
    boolean isLarger(Problem problem) {
        return largest > 0 && Vectors.count(problem.rules().shape()) > largest;
    }

    private Problem measured(Problem problem) {
        largest = Math.max(largest, Vectors.count(problem.rules().shape()));
        return problem;
    }

    /** After a fault, more problems would only show it again, with more to distract from its cause. */
    private void offer(Problem problem, Consumer<Problem> each) {
        if (!fits(problem)) {
            findings.note("not covered, as too large: states of " + problem.start().length + " slots");
        } else if (!findings.hasFailures() && offered.add(problem.source())) {
            each.accept(problem);
        }
    }

    private static boolean fits(Problem problem) {
        try {
            return (long) new Moves(problem.rules()).from(problem.start()).size() * problem.start().length
                    <= MOST_SLOTS;
        } catch (RuntimeException forTheLawsToReport) {
            return true;
        }
    }

    private <T> Optional<T> inTime(Problem example, Function<SearchContext, Optional<T>> reading) {
        if (hung || findings.hasFailures() || setup.request().isCancelled()) {
            return Optional.empty();
        }
        Request limited = setup.request().withHeuristic(Request.NO_HEURISTIC).withTimeout(TIME_TO_READ);
        Completion<Optional<T>> read =
                setup.host().run("check", example, limited, (prepared, context) -> reading.apply(context));
        hung = read.fault().equals(Optional.of(Fault.HUNG));
        if (hung) {
            findings.note("not covered: further instances, since reading one took too long");
        }
        return read.value().orElse(Optional.empty());
    }

    private Optional<Problem> under(Options setting, List<Problem> examples) {
        return drawn(setup.seed(), setting).or(() -> example(setting, examples));
    }

    private Optional<Problem> example(Options setting, List<Problem> examples) {
        return examples.stream()
                .flatMap(example -> taken(with(example.source(), setting)).stream())
                .findFirst();
    }

    /** A puzzle may refuse a setting in any way. */
    private Optional<Problem> drawn(long seed, Options setting) {
        try {
            return draw(seed, setting).flatMap(source -> taken(with(source, setting)));
        } catch (RuntimeException refused) {
            return Optional.empty();
        }
    }

    private static Source with(Source source, Options setting) {
        return Source.of(source.text(), source.options().with(setting));
    }

    private Optional<Problem> taken(Source source) {
        try {
            return Optional.of(parse(source));
        } catch (Broken refused) {
            return Optional.empty();
        }
    }

    private Optional<Source> draw(long seed, Options options) {
        try {
            Optional<Source> made = puzzle.random(new Random(seed), options);
            makesRandomOnes |= made.isPresent();
            return made;
        } catch (InputException unsuitableOptions) {
            return Optional.empty();
        }
    }

    private Problem vetted(Source source, long seed, Options options) {
        Optional<Source> again = puzzle.random(new Random(seed), options);
        require(again.equals(Optional.of(source)), () -> "one seed gave " + source + ", then " + again.orElse(null));
        String kept = TextLaws.outline(parse(with(source, options)));
        Problem problem = parse(source);
        require(kept.equals(TextLaws.outline(problem)), () -> source + " does not keep the options " + options);
        return problem;
    }

    private Problem parse(Source source) {
        try {
            return setup.host().problem(puzzle, source);
        } catch (InputException | PluginException refused) {
            throw new Broken(source + " does not parse: " + refused.getMessage());
        }
    }

    private <T> Optional<T> guarded(Law law, @Nullable Source source, Supplier<Optional<T>> code) {
        try {
            Optional<T> made = Broken.guard(law, null, code);
            findings.tried(law, made.isPresent() ? 1 : 0);
            return made;
        } catch (Broken broken) {
            findings.fail(law, broken.detail(), source);
            return Optional.empty();
        }
    }
}
