package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries every law on a puzzle's examples and random instances, or on given ones. */
public final class PuzzleCheck {
    private static final int RANDOM_INSTANCES = 20;
    private static final List<String> NONSENSE = List.of("", "?", "-1", "0", "99999999999999999999");

    private final Puzzle puzzle;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;

    public PuzzleCheck(Puzzle puzzle, Setup setup, Findings findings) {
        this.puzzle = puzzle;
        this.setup = setup;
        this.findings = findings;
        runner = new TrialRunner(setup, findings, this::command);
    }

    public void run() {
        Declarations.check(puzzle, findings, setup.repeat("puzzle", puzzle));
        boolean given = !setup.instances().isEmpty();
        List<Problem> problems = given ? setup.instances() : examples();
        requireKnownHeuristic(problems);
        problems.forEach(problem -> runner.run(problem, TrialRunner.THOROUGH, laws(problem)));
        List<Options> optionSets = new ArrayList<>(given ? List.of() : List.of(Options.none()));
        problems.forEach(problem -> optionSets.add(problem.source().options()));
        Random seeds = new Random(setup.seed());
        for (int round = 0; round < setup.casesOr(given ? 0 : RANDOM_INSTANCES); round++) {
            Options options = optionSets.get(round % optionSets.size());
            long seed = seeds.nextLong();
            attempt(Law.RANDOM, null, () -> random(seed, options))
                    .ifPresent(problem -> runner.run(problem, TrialRunner.BRIEF, laws(problem)));
        }
        runner.finish();
        if (!given) {
            NONSENSE.forEach(this::offerNonsense);
        }
    }

    private void requireKnownHeuristic(List<Problem> problems) {
        Set<String> names = new LinkedHashSet<>();
        problems.forEach(problem -> problem.heuristics().forEach(heuristic -> names.add(heuristic.name())));
        names.add(Request.NO_HEURISTIC);
        setup.request().heuristic().filter(name -> !names.contains(name)).ifPresent(name -> {
            throw new InputException(
                    "there is no heuristic '" + name + "' for these instances: use one of " + String.join(", ", names));
        });
    }

    private List<Consumer<Trial>> laws(Problem problem) {
        List<Consumer<Trial>> groups = new ArrayList<>(List.of(
                ThreadLaw::rules,
                trial -> TextLaws.check(trial, puzzle),
                trial -> new AbilityLaws(trial).check(),
                HeuristicLaws::names));
        problem.encoders().forEach(encoder -> groups.add(trial -> CodecLaws.check(trial, encoder, Options.none())));
        problem.heuristics().forEach(heuristic -> groups.add(trial -> tryHeuristic(trial, heuristic)));
        return groups;
    }

    private void tryHeuristic(Trial trial, Heuristic heuristic) {
        Optional<String> named = setup.request().heuristic();
        if (named.isPresent() && !named.get().equals(heuristic.name())) {
            return;
        }
        if (named.isPresent()
                || heuristic.effort() != Heuristic.Effort.LARGE
                || heuristic.isReady(trial.context().tables())) {
            new HeuristicLaws(trial, heuristic).check();
        } else {
            findings.note("the heuristic " + heuristic.name() + " was left out where it needs a large table; name it"
                    + " with --heuristic to build that");
        }
    }

    private List<Problem> examples() {
        List<Source> sources = attempt(Law.EXAMPLES, null, () -> {
                    require(!puzzle.examples().isEmpty(), () -> "examples() is empty");
                    return Optional.of(puzzle.examples());
                })
                .orElse(List.of());
        return sources.stream()
                .flatMap(source -> attempt(Law.EXAMPLES, source, () -> Optional.of(parse(source))).stream())
                .toList();
    }

    private Optional<Problem> random(long seed, Options options) {
        Optional<Source> made;
        try {
            made = puzzle.random(new Random(seed), options);
        } catch (InputException unsuitableOptions) {
            return Optional.empty();
        }
        return made.map(source -> {
            Optional<Source> again = puzzle.random(new Random(seed), options);
            require(again.equals(made), () -> "one seed gave " + source + ", then " + again.orElse(null));
            Problem problem = parse(source);
            Problem kept = parse(Source.of(source.text(), source.options().with(options)));
            require(
                    TextLaws.outline(kept).equals(TextLaws.outline(problem)),
                    () -> source + " does not keep the options " + options);
            return problem;
        });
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
            findings.add(new Breach(law, detail, source, null, setup.repeat("puzzle", puzzle), 0));
            return Optional.empty();
        }
    }

    /** A poor refusal makes no answer wrong, so it earns a note and not a failure. */
    private void offerNonsense(String text) {
        try {
            setup.host().problem(puzzle, Source.of(text));
        } catch (InputException | PluginException refused) {
            if (refused instanceof PluginException) {
                findings.note("bad input should get an InputException that names the fix, but on '" + text + "' "
                        + refused.getMessage());
            }
        }
    }

    private String command(Problem problem) {
        List<String> flags = new ArrayList<>(List.of("--seed", Long.toString(setup.seed())));
        setup.request().heuristic().ifPresent(name -> flags.addAll(List.of("--heuristic", name)));
        return setup.commands().line("check puzzle", problem, flags, Options.none());
    }
}
