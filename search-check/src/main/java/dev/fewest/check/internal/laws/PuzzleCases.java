package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Breach;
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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws the problems on which a puzzle is checked: its examples, random ones, and both under other options. */
final class PuzzleCases {
    /** A value that no option with a syntax takes. */
    private static final String NONSENSE = "zq9zq";

    private static final Duration TIME_TO_READ = Duration.ofSeconds(5);

    /** The laws take time in proportion to the moves of a state, squared, times its slots. */
    private static final long MOST_WORK_PER_STATE = 200_000;

    private final Puzzle puzzle;
    private final Setup setup;
    private final Findings findings;
    private final Random seeds;
    private final Set<Source> varied = new HashSet<>();
    private double largest;
    private boolean makesRandomOnes;
    private boolean hung;

    PuzzleCases(Puzzle puzzle, Setup setup, Findings findings) {
        this.puzzle = puzzle;
        this.setup = setup;
        this.findings = findings;
        seeds = new Random(setup.seed());
    }

    List<Problem> examples() {
        List<Source> sources = attempt(Law.EXAMPLES, null, () -> {
                    require(!puzzle.examples().isEmpty(), () -> "examples() is empty");
                    return Optional.of(puzzle.examples());
                })
                .orElse(List.of());
        return sources.stream()
                .flatMap(source -> attempt(Law.EXAMPLES, source, () -> Optional.of(measured(parse(source)))).stream())
                .toList();
    }

    /** So many, if the puzzle makes them, taking the sets of options in turn. */
    void random(int count, List<Options> optionSets, Consumer<Problem> each) {
        for (int round = 0; round < count; round++) {
            Options options = optionSets.get(round % optionSets.size());
            long seed = seeds.nextLong();
            attempt(Law.RANDOM, null, () -> draw(seed, options).map(source -> measured(vetted(source, seed, options))))
                    .ifPresent(each);
        }
    }

    /** For each setting of the options that the puzzle takes, an example and a random instance. */
    void varied(List<Problem> examples, Consumer<Problem> each) {
        if (examples.isEmpty() || !findings.breaches().isEmpty()) {
            return;
        }
        Variations variations = new Variations(
                setup.host().call(puzzle, puzzle::options),
                Options.none(),
                setting -> refusal(examples, setting),
                examples.stream().map(example -> example.source().options()).toList(),
                seeds);
        variations.describe(findings);
        for (Options setting : variations.settings()) {
            // Later settings would only show a fault again, with more options to distract from its cause.
            if (!findings.breaches().isEmpty()) {
                return;
            }
            examples.stream()
                    .flatMap(example -> taken(with(example.source(), setting)).stream())
                    .findFirst()
                    .ifPresent(problem -> offer(problem, each));
            long seed = seeds.nextLong();
            attempt(
                            Law.RANDOM,
                            null,
                            () -> drawOrRefuse(seed, setting)
                                    .filter(source ->
                                            taken(with(source, setting)).isPresent())
                                    .map(source -> vetted(source, seed, setting)))
                    .ifPresent(problem -> offer(problem, each));
        }
    }

    boolean makesRandomOnes() {
        return makesRandomOnes;
    }

    /** Whether the problem has more vectors than any example, or any random one at their options. */
    boolean isLarger(Problem problem) {
        return Vectors.count(problem.rules().shape()) > largest;
    }

    private Problem measured(Problem problem) {
        largest = Math.max(largest, Vectors.count(problem.rules().shape()));
        return problem;
    }

    private void offer(Problem problem, Consumer<Problem> each) {
        long moves = attempt(
                        Law.RUNS,
                        problem.source(),
                        () -> Optional.of(
                                new Moves(problem.rules()).from(problem.start()).size()))
                .orElse(0);
        if (moves * moves * problem.start().length > MOST_WORK_PER_STATE) {
            findings.note("not covered, as too large: states of " + problem.start().length + " slots with " + moves
                    + " moves");
        } else if (varied.add(problem.source())) {
            each.accept(problem);
        }
    }

    /** A setting is taken if an example or a random instance parses under it, in good time. */
    private Optional<String> refusal(List<Problem> examples, Options setting) {
        if (hung || setup.request().isCancelled()) {
            return Optional.of("");
        }
        Request limited = setup.request().withHeuristic(Request.NO_HEURISTIC).withTimeout(TIME_TO_READ);
        Completion<Problem> read =
                setup.host().run("check", examples.get(0), limited, (offered, context) -> read(examples, setting));
        if (read.fault().equals(Optional.of(Fault.HUNG))) {
            hung = true;
            findings.note("not covered: further options, since reading an instance with " + setting + " took too long");
        }
        return read.failure().map(status -> read.fault().isPresent() ? "" : read.reason());
    }

    private Problem read(List<Problem> examples, Options setting) {
        Source first = examples.get(0).source();
        Options nonsense =
                Options.of(setting.asMap().keySet().stream().collect(Collectors.toMap(name -> name, name -> NONSENSE)));
        // Of an option that parse does not read, only random can tell the values.
        boolean unread = taken(with(first, nonsense)).isPresent();
        return (unread ? puzzle.random(new Random(setup.seed()), setting) : drawOrRefuse(setup.seed(), setting))
                .flatMap(source -> taken(with(source, setting)))
                .or(() -> examples.stream()
                        .skip(1)
                        .flatMap(example -> taken(with(example.source(), setting)).stream())
                        .findFirst())
                .orElseGet(() -> setup.host().problem(puzzle, with(first, setting)));
    }

    private static Source with(Source source, Options setting) {
        return Source.of(source.text(), source.options().with(setting));
    }

    private Optional<Problem> taken(Source source) {
        try {
            return Optional.of(setup.host().problem(puzzle, source));
        } catch (InputException | PluginException refused) {
            return Optional.empty();
        }
    }

    private Optional<Source> drawOrRefuse(long seed, Options options) {
        try {
            return draw(seed, options);
        } catch (RuntimeException refused) {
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

    private <T> Optional<T> attempt(Law law, @Nullable Source source, Supplier<Optional<T>> code) {
        try {
            Optional<T> made = code.get();
            findings.tried(law, made.isPresent() ? 1 : 0);
            return made;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            String detail = Broken.by(thrown, law, null).detail();
            findings.add(new Breach(law, detail, source, null, setup.repeat("puzzle", puzzle), Long.MAX_VALUE));
            return Optional.empty();
        }
    }
}
