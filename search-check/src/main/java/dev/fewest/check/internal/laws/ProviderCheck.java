package dev.fewest.check.internal.laws;

import dev.fewest.api.Derivation;
import dev.fewest.api.Encoder;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Variations;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.host.PluginException;
import dev.fewest.host.internal.text.OptionTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tries an encoder or a heuristic provider on the problems that it takes, of those on which puzzles are checked. */
public final class ProviderCheck {
    private static final int STATES_AMONG_MANY_PUZZLES = 10_000;
    private static final int PROBLEMS_PER_CASE = 6;

    private final Plugin plugin;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;
    private final List<Problem> offered = new ArrayList<>();
    private final List<Problem> taken = new ArrayList<>();
    private Options options;

    /** The plugin is an {@link Encoder} or a {@link HeuristicProvider}. */
    public ProviderCheck(Plugin plugin, Setup setup, Findings findings) {

        this.plugin = plugin;
        this.setup = setup;
        this.findings = findings;
        options = setup.request().options();
        runner = new TrialRunner(setup, findings, false, this::command);
    }

    private String command(Problem problem) {
        return plugin instanceof Encoder
                ? setup.repeat("encoder", plugin, options)
                : setup.recheck(problem, List.of("--heuristic", plugin.name()), options);
    }

    /** On the given instances, else on the puzzles. */
    public void run() {
        if (setup.instances().isEmpty()) {
            if (plugin instanceof Encoder) {
                VectorPuzzle.edgeCases(setup.casesOr(60), new Random(setup.seed()))
                        .forEach(problem -> attempt(problem, Trial.BRIEF));
            }
            List<Puzzle> puzzles =
                    setup.puzzles().isEmpty() ? setup.host().catalog().puzzles() : setup.puzzles();
            puzzles.forEach(puzzle -> tryPuzzle(puzzle, puzzles.size()));
        }
        setup.instances().forEach(problem -> attempt(problem, Trial.THOROUGH));
        findings.tried(Law.TAKES_A_CASE, 1);
        if (taken.isEmpty()) {
            String advice = plugin instanceof Encoder
                    ? ""
                    : "; name its puzzle with --puzzle, or in a test with Checks.heuristic(provider, puzzle)";
            findings.fail(Law.TAKES_A_CASE, "it declined every problem" + advice, null);
            return;
        }
        findings.note("problems that it took, by puzzle: "
                + taken.stream()
                        .collect(Collectors.groupingBy(
                                problem -> problem.puzzle().name(), TreeMap::new, Collectors.counting())));
        if (!findings.hasFailures()) {
            varyOptions(List.copyOf(plugin instanceof Encoder ? offered : taken));
        }
        runner.finish();
    }

    /** A puzzle's faults are not the plugin's, so they are passed over. */
    private void tryPuzzle(Puzzle puzzle, int puzzles) {
        Findings ofPuzzle = new Findings("");
        PuzzleInstances instances = new PuzzleInstances(puzzle, setup, ofPuzzle);
        List<Problem> examples = instances.examples();
        if (examples.isEmpty() || findings.hasFailures()) {
            return;
        }
        int before = taken.size();
        examples.forEach(problem -> attempt(problem, puzzles == 1 ? Trial.THOROUGH : STATES_AMONG_MANY_PUZZLES));
        boolean takesExamples = taken.size() > before;
        // A table for a larger problem may take long, so one is built only if there is nothing else to try.
        Predicate<Problem> affordable = problem -> taken.size() == before
                || !instances.isLarger(problem)
                || heuristics(problem).stream().allMatch(heuristic -> heuristic.setupWork() == 0);
        if (plugin instanceof HeuristicProvider) {
            List<Problem> others = new ArrayList<>();
            instances.random(setup.casesOr(PuzzleInstances.RANDOM_INSTANCES), examples, others::add);
            instances.varied(examples, others::add);
            others.removeIf(problem -> !takes(problem) || !affordable.test(problem));
            // One that takes the first puzzles is likely to take them all, and each gets its share.
            int share = PROBLEMS_PER_CASE
                    * setup.casesOr(PuzzleInstances.RANDOM_INSTANCES)
                    / (before == 0 ? Math.min(puzzles, 2) : puzzles);
            int count = Math.min(Math.max(1, share), others.size());
            IntStream.range(0, count)
                    .mapToObj(at -> others.get(at * others.size() / count))
                    .filter(affordable)
                    .forEach(problem -> attempt(problem, Trial.BRIEF));
        }
        if (takesExamples
                && plugin instanceof HeuristicProvider
                && heuristics(examples.get(0)).stream().anyMatch(heuristic -> heuristic.setupWork() == 0)) {
            instances.nearby(examples.subList(0, 1), this::heuristics, problem -> attempt(problem, Trial.GLANCE));
        }
        if (taken.size() > before) {
            List<Problem> larger = new ArrayList<>();
            instances.larger(examples, larger::add);
            larger.stream().filter(affordable).forEach(problem -> attempt(problem, Trial.GLANCE));
        }
        if (puzzles == 1) {
            ofPuzzle.notes().forEach(findings::note);
        } else if (plugin instanceof HeuristicProvider) {
            findings.note("not covered: most states and options of each puzzle; name one with --puzzle for more");
        }
    }

    /** Another setting may take problems that the defaults decline, so an encoder is offered a share of them all. */
    private void varyOptions(List<Problem> problems) {
        Problem simplest = taken.get(0);
        Variations variations = new Variations(
                setup.host().call(plugin, plugin::options),
                options,
                setting -> accepts(simplest, setting),
                List.of(),
                new Random(setup.seed()));
        variations.describe(findings);
        int stride = plugin instanceof Encoder ? 3 : (problems.size() + 1) / 2;
        int turn = 0;
        for (Options setting : variations.settings()) {
            options = setting;
            for (int at = plugin instanceof Encoder ? turn++ % stride % problems.size() : 0;
                    at < problems.size();
                    at += stride) {
                attempt(problems.get(at), plugin instanceof Encoder ? Trial.GLANCE : Trial.BRIEF);
            }
        }
    }

    private void attempt(Problem problem, int mostStates) {
        offered.add(problem);
        Options setting = options;
        if (!findings.hasFailures() && takes(problem)) {
            taken.add(problem);
            Consumer<Trial> laws = plugin instanceof HeuristicProvider provider
                    ? trial -> HeuristicLaws.check(trial, provider, setting)
                    : trial -> CodecLaws.check(trial, encoderOf(problem), setting);
            runner.run(problem, mostStates, List.of(laws));
        }
    }

    /** One that throws has not declined, so that the laws report it. */
    private boolean takes(Problem problem) {
        try {
            return bind(problem, options).isPresent();
        } catch (PluginException thrown) {
            return true;
        } catch (InputException badOption) {
            if (options.equals(setup.request().options())) {
                throw badOption;
            }
            return false;
        }
    }

    private boolean accepts(Problem problem, Options setting) {
        try {
            OptionTypes.check(plugin.options(), setting);
            return bind(problem, setting).isPresent() || plugin instanceof Encoder;
        } catch (PluginException | InputException refused) {
            return false;
        }
    }

    private List<Heuristic> heuristics(Problem problem) {
        try {
            return bind(problem, options).stream()
                    .filter(Heuristic.class::isInstance)
                    .map(Heuristic.class::cast)
                    .toList();
        } catch (PluginException | InputException thrown) {
            return List.of();
        }
    }

    private Optional<?> bind(Problem problem, Options setting) {
        Problem derived = Derivation.of(problem);
        return setup.host()
                .call(
                        plugin,
                        () -> plugin instanceof HeuristicProvider provider
                                ? provider.bind(derived, setting)
                                : encoderOf(problem).bind(derived, setting));
    }

    /** A puzzle's own encoder may be made anew for each problem. */
    private Encoder encoderOf(Problem problem) {
        return problem.encoders().stream()
                .filter(own -> own.getClass() == plugin.getClass() && own.name().equals(plugin.name()))
                .findFirst()
                .orElse((Encoder) plugin);
    }
}
