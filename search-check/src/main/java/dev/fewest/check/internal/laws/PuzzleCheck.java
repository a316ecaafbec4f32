package dev.fewest.check.internal.laws;

import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Setup;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tries every law on a puzzle's examples and random instances, at its defaults and away from them, or on given ones. */
public final class PuzzleCheck {
    static final int RANDOM_INSTANCES = 20;

    private static final List<String> NONSENSE = List.of("", "?", "-1", "0", "99999999999999999999");

    private final Puzzle puzzle;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;
    private final PuzzleCases cases;
    private final SharingLaws sharing;

    public PuzzleCheck(Puzzle puzzle, Setup setup, Findings findings) {
        this.puzzle = puzzle;
        this.setup = setup;
        this.findings = findings;
        runner = new TrialRunner(setup, findings, this::command);
        cases = new PuzzleCases(puzzle, setup, findings);
        sharing = new SharingLaws(findings, setup.repeat("puzzle", puzzle));
    }

    public void run() {
        Declarations.check(puzzle, findings, setup.repeat("puzzle", puzzle));
        boolean given = !setup.instances().isEmpty();
        List<Problem> problems = given ? setup.instances() : cases.examples();
        requireKnownHeuristic(problems);
        problems.forEach(problem -> runner.run(problem, TrialRunner.THOROUGH, laws(problem, true)));
        List<Options> optionSets = new ArrayList<>(given ? List.of() : List.of(Options.none()));
        problems.forEach(problem -> optionSets.add(problem.source().options()));
        cases.random(
                setup.casesOr(given ? 0 : RANDOM_INSTANCES),
                optionSets,
                problem -> runner.run(problem, TrialRunner.BRIEF, laws(problem, true)));
        if (given) {
            findings.note("not covered: other instances and options than those given");
        } else {
            cases.varied(
                    problems,
                    problem -> runner.run(problem, TrialRunner.GLANCE, laws(problem, !cases.isLarger(problem))));
            if (!cases.makesRandomOnes()) {
                findings.note(
                        "not covered: the puzzle has no random instances, so it was tried only on its examples; give"
                                + " it others, larger ones above all");
            }
            NONSENSE.forEach(this::offerNonsense);
        }
        runner.finish();
    }

    private void requireKnownHeuristic(List<Problem> problems) {
        Set<String> names = new LinkedHashSet<>();
        problems.forEach(problem -> problem.heuristics().forEach(heuristic -> names.add(heuristic.name())));
        setup.host().catalog().heuristics().forEach(provider -> names.add(provider.name()));
        names.add(Request.NO_HEURISTIC);
        setup.request().heuristic().filter(name -> !names.contains(name)).ifPresent(name -> {
            throw new InputException(
                    "there is no heuristic '" + name + "' for these instances: use one of " + String.join(", ", names));
        });
    }

    private List<Consumer<Trial>> laws(Problem problem, boolean buildTables) {
        List<Consumer<Trial>> groups = new ArrayList<>(List.of(
                sharing::check,
                ThreadLaw::rules,
                trial -> TextLaws.check(trial, puzzle),
                trial -> new AbilityLaws(trial).check(),
                SymmetryLaw::check,
                TwinsAdvice::give,
                HeuristicLaws::names));
        problem.encoders().forEach(encoder -> groups.add(trial -> CodecLaws.check(trial, encoder, Options.none())));
        problem.heuristics().forEach(heuristic -> groups.add(trial -> tryHeuristic(trial, heuristic, buildTables)));
        namedProvider(problem)
                .filter(provider -> buildTables)
                .ifPresent(provider -> groups.add(trial ->
                        HeuristicLaws.check(trial, provider, setup.request().options())));
        return groups;
    }

    /** A puzzle's own heuristic keeps its name. */
    private Optional<HeuristicProvider> namedProvider(Problem problem) {
        return setup.request()
                .heuristic()
                .filter(name -> problem.heuristics().stream()
                        .noneMatch(own -> own.name().equals(name)))
                .flatMap(name -> setup.host().catalog().heuristics().stream()
                        .filter(provider -> provider.name().equals(name))
                        .findFirst());
    }

    private void tryHeuristic(Trial trial, Heuristic heuristic, boolean buildTables) {
        Optional<String> named = setup.request().heuristic();
        if (named.isPresent() && !named.get().equals(heuristic.name())) {
            return;
        }
        boolean large = heuristic.setupWork() == Heuristic.ONLY_WHEN_NAMED;
        boolean affordable = buildTables && (!large || (named.isPresent() && !trial.isGlance()));
        if (affordable
                || heuristic.setupWork() == 0
                || heuristic.isReady(trial.context().tables())) {
            new HeuristicLaws(trial, heuristic.name(), heuristic).check();
        } else if (large && named.isEmpty()) {
            findings.note("the heuristic " + heuristic.name() + " was left out where it needs a large table; name it"
                    + " with --heuristic to build that");
        } else {
            findings.note("not covered: " + heuristic.name() + " where other options need a larger table");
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
        return setup.recheck(
                problem,
                setup.request().heuristic(),
                namedProvider(problem).isPresent() ? setup.request().options() : Options.none());
    }
}
