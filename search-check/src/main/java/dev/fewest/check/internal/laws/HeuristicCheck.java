package dev.fewest.check.internal.laws;

import dev.fewest.api.Derivation;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Variations;
import dev.fewest.host.PluginException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Tries a provider's heuristic on the problems that it takes, of those on which their puzzles would be checked. */
public final class HeuristicCheck {
    private static final int STATES_AMONG_MANY_PUZZLES = 10_000;
    private static final int PROBLEMS_PER_CASE = 6;
    private static final int PROBLEMS_PER_SETTING = 2;

    /** The problems of one puzzle that the provider takes. */
    private record Taken(List<Problem> examples, List<Problem> others) {}

    private final HeuristicProvider provider;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;
    private final List<Problem> tried = new ArrayList<>();
    private Options options;

    public HeuristicCheck(HeuristicProvider provider, Setup setup, Findings findings) {
        this.provider = provider;
        this.setup = setup;
        this.findings = findings;
        options = setup.request().options();
        runner = new TrialRunner(
                setup, findings, problem -> setup.recheck(problem, Optional.of(provider.name()), options));
    }

    /** On the given instances, else on these puzzles. */
    public void run(List<Puzzle> puzzles) {
        String command = setup.repeat("heuristic", provider);
        Declarations.check(provider, findings, command);
        if (setup.instances().isEmpty()) {
            tryPuzzles(puzzles);
        }
        setup.instances().stream().filter(this::takes).forEach(problem -> attempt(problem, TrialRunner.THOROUGH));
        findings.tried(Law.TAKES_A_CASE, 1);
        if (tried.isEmpty()) {
            String detail = "it declined every problem; give it one with: check puzzle PUZZLE INSTANCE --heuristic "
                    + provider.name();
            findings.add(new Breach(Law.TAKES_A_CASE, detail, null, null, command, 0));
            return;
        }
        findings.note("problems that it took: "
                + tried.stream()
                        .collect(Collectors.groupingBy(
                                problem -> problem.puzzle().name(), LinkedHashMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " of " + count.getKey())
                        .collect(Collectors.joining(", ")));
        if (findings.breaches().isEmpty()) {
            varyOptions();
        }
        runner.finish();
    }

    private void tryPuzzles(List<Puzzle> puzzles) {
        Map<Puzzle, Taken> byPuzzle = new LinkedHashMap<>();
        for (Puzzle puzzle : puzzles) {
            Taken taken = draw(puzzle, puzzles.size() == 1);
            if (!taken.examples().isEmpty() || !taken.others().isEmpty()) {
                byPuzzle.put(puzzle, taken);
            }
        }
        int states = byPuzzle.size() == 1 ? TrialRunner.THOROUGH : STATES_AMONG_MANY_PUZZLES;
        int share = Math.max(
                1, PROBLEMS_PER_CASE * setup.casesOr(PuzzleCheck.RANDOM_INSTANCES) / Math.max(1, byPuzzle.size()));
        for (Taken taken : byPuzzle.values()) {
            taken.examples().forEach(problem -> attempt(problem, states));
            List<Problem> others = taken.others();
            int count = Math.min(share, others.size());
            for (int at = 0; at < count && findings.breaches().isEmpty(); at++) {
                attempt(others.get(at * others.size() / count), TrialRunner.BRIEF);
            }
        }
        if (byPuzzle.size() > 1) {
            findings.note("not covered: most states and options of each puzzle; name one with --puzzle for more");
        }
    }

    /** A puzzle's faults are not the provider's, so they are passed over. */
    private Taken draw(Puzzle puzzle, boolean alone) {
        Taken taken = new Taken(new ArrayList<>(), new ArrayList<>());
        Findings ofPuzzle = new Findings();
        PuzzleCases cases = new PuzzleCases(puzzle, setup, ofPuzzle);
        List<Problem> examples = cases.examples();
        examples.stream().filter(this::takes).forEach(taken.examples()::add);
        List<Problem> others = new ArrayList<>();
        List<Options> optionSets = new ArrayList<>(List.of(Options.none()));
        examples.forEach(example -> optionSets.add(example.source().options()));
        cases.random(setup.casesOr(PuzzleCheck.RANDOM_INSTANCES), optionSets, others::add);
        cases.varied(examples, others::add);
        for (Problem problem : others) {
            boolean first = taken.examples().isEmpty() && taken.others().isEmpty();
            if (takes(problem) && (first || !cases.isLarger(problem) || !needsATable(problem))) {
                taken.others().add(problem);
            }
        }
        if (!taken.examples().isEmpty() && !cases.makesRandomOnes()) {
            findings.note(
                    "not covered: " + puzzle.name() + " has no random instances, so only its examples were tried");
        }
        if (alone) {
            ofPuzzle.notes().forEach(note -> findings.note(note + " (of " + puzzle.name() + ")"));
        }
        return taken;
    }

    private void varyOptions() {
        List<Problem> problems = List.copyOf(tried);
        Variations variations = new Variations(
                setup.host().call(provider, provider::options),
                options,
                setting -> Declarations.refusal(
                        provider, setting, () -> provider.bind(Derivation.of(problems.get(0)), setting)),
                List.of(),
                new Random(setup.seed()));
        variations.describe(findings);
        for (Options setting : variations.settings()) {
            options = setting;
            for (int at = 0;
                    at < Math.min(PROBLEMS_PER_SETTING, problems.size())
                            && findings.breaches().isEmpty();
                    at++) {
                attempt(problems.get(at * (problems.size() / 2)), TrialRunner.BRIEF);
            }
        }
    }

    private void attempt(Problem problem, int mostStates) {
        tried.add(problem);
        Options setting = options;
        runner.run(problem, mostStates, List.of(trial -> HeuristicLaws.check(trial, provider, setting)));
    }

    /** One that throws has not declined, so that the laws report it. */
    private boolean takes(Problem problem) {
        try {
            return bind(problem).isPresent();
        } catch (PluginException thrown) {
            return true;
        }
    }

    private boolean needsATable(Problem problem) {
        try {
            return bind(problem).filter(heuristic -> heuristic.setupWork() != 0).isPresent();
        } catch (PluginException | InputException thrown) {
            return false;
        }
    }

    private Optional<Heuristic> bind(Problem problem) {
        return setup.host().call(provider, () -> provider.bind(Derivation.of(problem), options));
    }
}
