package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries every law on a puzzle's examples and on instances made from them, or on given ones. */
public final class PuzzleCheck {
    private static final List<String> NONSENSE = List.of("", "?", "-1", "0", "99999999999999999999");
    private static final int MOST_COMPARED = 50_000;
    private static final int GOALS_COMPARED = 50;

    /** Where a state has more slots two moves away than this, only heuristics and encoders are tried. */
    private static final long MOST_SLOTS_TWO_MOVES_AWAY = 5_000_000;

    private final Puzzle puzzle;
    private final @Nullable Puzzle sameAs;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;
    private final PuzzleInstances instances;
    private final SharingLaws sharing;

    public PuzzleCheck(Puzzle puzzle, Setup setup, Findings findings) {
        this.puzzle = puzzle;
        sameAs = setup.sameAs();
        this.setup = setup;
        this.findings = findings;
        runner = new TrialRunner(setup, findings, true, this::command);
        instances = new PuzzleInstances(puzzle, setup, findings);
        sharing = new SharingLaws(puzzle, setup.host());
    }

    public void run() {
        boolean given = !setup.instances().isEmpty();
        List<Problem> problems = given ? setup.instances() : instances.examples();
        if (problems.isEmpty()) {
            return;
        }
        requireKnownHeuristic(problems);
        problems.forEach(problem -> attempt(problem, Trial.THOROUGH));
        int count = setup.casesOr(given ? 0 : PuzzleInstances.RANDOM_INSTANCES);
        instances.random(count, problems, problem -> attempt(problem, Trial.BRIEF));
        Consumer<Problem> glance = problem -> attempt(problem, Trial.GLANCE);
        if (given) {
            findings.note("not covered: other sizes and options than those given");
        } else {
            instances.varied(problems, glance);
            instances.larger(problems, glance);
            NONSENSE.forEach(this::offerNonsense);
        }
        instances.nearby(problems, Problem::heuristics, glance);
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

    private void attempt(Problem problem, int mostStates) {
        boolean buildTables = !instances.isLarger(problem);
        List<Consumer<Trial>> groups = new ArrayList<>(List.of(
                sharing::check,
                trial -> TextLaws.check(trial, puzzle),
                trial -> new AbilityLaws(trial).check(),
                SymmetryLaw::check,
                this::compare));
        groups.replaceAll(laws -> trial -> {
            if (!trial.isBrief() || trial.slotsTwoMovesAway() <= MOST_SLOTS_TWO_MOVES_AWAY) {
                laws.accept(trial);
            }
        });
        groups.add(HeuristicLaws::names);
        problem.encoders().forEach(encoder -> groups.add(trial -> CodecLaws.check(trial, encoder, Options.none())));
        problem.heuristics().forEach(heuristic -> groups.add(trial -> tryHeuristic(trial, heuristic, buildTables)));
        namedProvider(problem)
                .filter(provider -> buildTables)
                .ifPresent(provider -> groups.add(trial ->
                        HeuristicLaws.check(trial, provider, setup.request().options())));
        groups.addAll(List.of(ThreadLaw::check, TwinsAdvice::give));
        runner.run(problem, mostStates, groups);
    }

    /** From the start, and from the goals that either puzzle lists, which the start may be far from. */
    private void compare(Trial trial) {
        if (sameAs == null) {
            return;
        }
        trial.once(Law.SAME_AS, () -> {
            Problem other;
            try {
                other = setup.host().problem(sameAs, trial.problem.source());
            } catch (InputException refused) {
                require(trial.isBrief(), () -> sameAs.name() + " refuses the instance: " + refused.getMessage());
                findings.note("not compared: instances and options that " + sameAs.name() + " refuses");
                return;
            }
            new Lockstep(trial, Law.SAME_AS, sameAs.name()).compare(other, Math.min(trial.mostStates, MOST_COMPARED));
            requireGoals(trial.problem, other);
            requireGoals(other, trial.problem);
        });
    }

    private void requireGoals(Problem one, Problem other) {
        for (int[] goal :
                one.goals().orElse(List.of()).stream().limit(GOALS_COMPARED).toList()) {
            try {
                Source source = one.startingAt(goal).source();
                Problem own = setup.host().problem(one.puzzle(), source);
                Problem theirs = setup.host().problem(other.puzzle(), source);
                require(
                        !own.isGoal(own.start()) || theirs.isGoal(theirs.start()),
                        () -> source + " is a goal only to " + one.puzzle().name());
            } catch (InputException noState) {
                findings.note("not compared: goals that cannot be read as instances");
            }
        }
    }

    /** A puzzle's own heuristic keeps its name. */
    private Optional<HeuristicProvider> namedProvider(Problem problem) {
        String name = setup.request().heuristic().orElse("");
        boolean own = problem.heuristics().stream().map(Heuristic::name).anyMatch(name::equals);
        return setup.host().catalog().heuristics().stream()
                .filter(provider -> !own && provider.name().equals(name))
                .findFirst();
    }

    private void tryHeuristic(Trial trial, Heuristic heuristic, boolean buildTables) {
        Optional<String> named = setup.request().heuristic();
        if (named.isPresent() && !named.get().equals(heuristic.name())) {
            return;
        }
        boolean large = heuristic.setupWork() == Heuristic.ONLY_WHEN_NAMED;
        boolean affordable = buildTables && (!large || (named.isPresent() && trial.mostStates > Trial.GLANCE));
        if (affordable || heuristic.setupWork() == 0 || heuristic.isReady(trial.context.tables())) {
            new HeuristicLaws(trial, heuristic.name(), heuristic).check();
        } else if (large && named.isEmpty()) {
            findings.note("the heuristic " + heuristic.name()
                    + " was left out where it needs a large table; name it with --heuristic to build that");
        } else {
            findings.note("not covered: " + heuristic.name() + " where other options or sizes need a larger table");
        }
    }

    /** A poor refusal makes no answer wrong, so it earns a note and not a failure. */
    private void offerNonsense(String text) {
        try {
            setup.host().problem(puzzle, Source.of(text));
        } catch (PluginException thrown) {
            findings.note("bad input should get an InputException that names the fix, but on '" + text + "' "
                    + thrown.getMessage());
        } catch (InputException refused) {
            // As it should be.
        }
    }

    private String command(Problem problem) {
        List<String> flags = new ArrayList<>(sameAs == null ? List.of() : List.of("--same-as", sameAs.name()));
        setup.request().heuristic().ifPresent(name -> flags.addAll(List.of("--heuristic", name)));
        Options options = namedProvider(problem).isPresent() ? setup.request().options() : Options.none();
        return setup.recheck(problem, flags, options);
    }
}
