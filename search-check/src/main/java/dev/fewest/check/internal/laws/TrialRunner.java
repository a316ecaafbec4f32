package dev.fewest.check.internal.laws;

import dev.fewest.api.Derivation;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.host.Completion;
import dev.fewest.host.Fault;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Runs trials through the host, which gives them tables and a time limit, and abandons a plugin that hangs. */
final class TrialRunner {
    private static final int LONG_CLIMB = 600_000;
    private static final int FIRST_CLIMB_OF_A_SHAPE = 150_000;
    private static final int SHORT_CLIMB = 12_000;
    private static final int SHAPES_CLIMBED = 8;
    private static final int USUAL_SLOTS = 32;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private final Setup setup;
    private final Findings findings;
    private final boolean checksThePuzzle;
    private final Function<Problem, String> command;
    private final RandomGenerator random;
    private final Set<String> climbedShapes = new HashSet<>();
    private final IntSummaryStatistics whole = new IntSummaryStatistics();
    private final IntSummaryStatistics slots = new IntSummaryStatistics();
    private boolean hung;

    /** Unless it {@code checksThePuzzle}, a problem whose own rules break a law is left out, and not held against the plugin. */
    TrialRunner(Setup setup, Findings findings, boolean checksThePuzzle, Function<Problem, String> command) {
        this.setup = setup;
        this.findings = findings;
        this.checksThePuzzle = checksThePuzzle;
        this.command = command;
        random = new Random(setup.seed());
    }

    /** Surveys the problem, then tries each group of laws under a time limit of its own. */
    void run(Problem parsed, int mostStates, List<Consumer<Trial>> groups) {
        List<Trial> surveyed = new CopyOnWriteArrayList<>();
        supervise(
                parsed,
                context -> survey(Derivation.of(parsed), mostStates, context).ifPresent(surveyed::add));
        for (Trial trial : surveyed) {
            groups.forEach(laws -> supervise(parsed, context -> {
                trial.context = context;
                laws.accept(trial);
            }));
        }
    }

    private void supervise(Problem problem, Consumer<SearchContext> work) {
        Request asked = setup.request();
        if (hung || asked.isCancelled()) {
            return;
        }
        // A heuristic that is named may have a large table to build.
        boolean limit = asked.timeout().isEmpty() && asked.heuristic().isEmpty();
        Request request = (limit ? asked.withTimeout(TIME_LIMIT) : asked).withHeuristic(Request.NO_HEURISTIC);
        Completion<Boolean> end = setup.host().run("check", problem, request, (offered, context) -> {
            work.accept(context);
            return true;
        });
        if (end.failure().equals(Optional.of(Status.LIMIT))) {
            findings.unfinished("the check of " + problem.source() + " was cut short: " + end.reason());
        } else if (end.failure().isPresent()) {
            hung = end.fault().equals(Optional.of(Fault.HUNG));
            report(problem, new Broken(end.reason()), Integer.MAX_VALUE);
        }
    }

    /** Says how far the states were covered. */
    void finish() {
        if (slots.getCount() == 0 && !findings.hasFailures()) {
            findings.unfinished("no problem could be tried");
        }
        findings.note(String.format(
                Locale.ROOT,
                "instances with every state listed: %d, the largest with %,d; with a sample of their states: %d; the longest state had %d slots",
                whole.getCount(),
                Math.max(0, whole.getMax()),
                slots.getCount() - whole.getCount(),
                Math.max(0, slots.getMax())));
    }

    private Optional<Trial> survey(Problem problem, int mostStates, SearchContext context) {
        VettedMoves moves = new VettedMoves(problem, context);
        StateGraph space;
        try {
            space = Broken.guard(
                    Law.RUNS, null, () -> StateGraph.survey(problem, mostStates, moves, random, context::checkpoint));
        } catch (Broken broken) {
            String name = problem.puzzle().name();
            if (checksThePuzzle) {
                report(problem, broken, (int) moves.vetted);
            } else {
                findings.note("left out: problems on which the puzzle " + name + " itself breaks the law "
                        + broken.law().label() + "; see fewest check puzzle " + name);
            }
            return Optional.empty();
        } finally {
            VettedMoves.LAWS.forEach(law -> findings.tried(law, checksThePuzzle ? moves.vetted : 0));
        }
        Shape shape = problem.rules().shape();
        Trial trial = new Trial(
                problem, space, context, mostStates, findings, random, broken -> report(problem, broken, space.size()));
        slots.accept(shape.slots());
        if (space.isWhole()) {
            whole.accept(space.size());
        } else {
            // Problems of one shape mostly share their goal, so one long climb serves them all.
            boolean first = climbedShapes.size() < SHAPES_CLIMBED && climbedShapes.add(shape.toString());
            long states = !first ? SHORT_CLIMB : mostStates == Trial.THOROUGH ? LONG_CLIMB : FIRST_CLIMB_OF_A_SHAPE;
            int usual = PuzzleInstances.RANDOM_INSTANCES;
            states = mostStates == Trial.GLANCE ? states * Math.min(usual, setup.casesOr(usual)) / usual : states;
            trial.climbingBudget = Math.max(1, states * USUAL_SLOTS / Math.max(USUAL_SLOTS, shape.slots()));
        }
        return Optional.of(trial);
    }

    private void report(Problem problem, Broken broken, int states) {
        String state = broken.state == null ? null : print(problem, broken.state);
        long size = ((long) problem.start().length << Integer.SIZE) + states;
        findings.fail(broken.law(), broken.detail(), problem.source(), state, command.apply(problem), size);
    }

    private static String print(Problem problem, int[] state) {
        try {
            return String.valueOf(problem.rules().print(state.clone()));
        } catch (RuntimeException unprintable) {
            return Arrays.toString(state);
        }
    }
}
