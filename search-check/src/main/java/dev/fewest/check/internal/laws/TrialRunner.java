package dev.fewest.check.internal.laws;

import dev.fewest.api.Derivation;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.check.internal.space.StateGraphBuilder;
import dev.fewest.host.Completion;
import dev.fewest.host.Fault;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Runs trials through the host, which gives them tables and a time limit, and abandons a plugin that hangs. */
final class TrialRunner {
    /** Enough for all 9! boards of a 3x3 puzzle. */
    static final int THOROUGH = 400_000;

    static final int BRIEF = 2_000;
    static final int GLANCE = 500;

    private static final int LONG_CLIMB = 600_000;
    private static final int FIRST_CLIMB_OF_A_SHAPE = 150_000;
    private static final int SHORT_CLIMB = 12_000;
    private static final int SHAPES_CLIMBED = 8;
    private static final int USUAL_SLOTS = 32;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private final Setup setup;
    private final Findings findings;
    private final Function<Problem, String> command;
    private final RandomGenerator random;
    private final Set<String> climbedShapes = new HashSet<>();
    private int mostListed;
    private int mostSlots;
    private int whole;
    private int sampled;
    private boolean hung;

    TrialRunner(Setup setup, Findings findings, Function<Problem, String> command) {
        this.setup = setup;
        this.findings = findings;
        this.command = command;
        random = new Random(setup.seed());
    }

    /** Surveys the problem, then tries each group of laws under a time limit of its own. */
    void run(Problem parsed, int mostStates, List<Consumer<Trial>> groups) {
        Problem problem = Derivation.of(parsed);
        AtomicReference<@Nullable Trial> surveyed = new AtomicReference<>();
        supervise(problem, context -> surveyed.set(survey(problem, mostStates, context)));
        Trial trial = surveyed.get();
        if (trial != null) {
            groups.forEach(laws -> supervise(problem, context -> laws.accept(trial.within(context))));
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
            report(problem, new Broken(end.reason()), Long.MAX_VALUE);
        }
    }

    /** Says how far the states were covered. */
    void finish() {
        findings.note(String.format(
                Locale.ROOT,
                "instances with every state listed: %d, the largest with %,d; with a sample of their states: %d; the longest state had %d slots",
                whole,
                mostListed,
                sampled,
                mostSlots));
    }

    private @Nullable Trial survey(Problem problem, int mostStates, SearchContext context) {
        VettedMoves moves = new VettedMoves(problem, context);
        StateGraph space;
        try {
            space = new StateGraphBuilder(problem, moves, mostStates)
                    .connected()
                    .walks(random)
                    .valid(random)
                    .space();
        } catch (RuntimeException thrown) {
            report(problem, Broken.by(thrown, Law.RUNS, null), moves.vetted());
            return null;
        } finally {
            VettedMoves.LAWS.forEach(law -> findings.tried(law, moves.vetted()));
        }
        whole += space.isWhole() ? 1 : 0;
        sampled += space.isWhole() ? 0 : 1;
        mostListed = Math.max(mostListed, space.isWhole() ? space.size() : 0);
        mostSlots = Math.max(mostSlots, problem.start().length);
        Trial.Effort effort = new Trial.Effort(
                mostStates, space.isWhole() ? 0 : climb(problem.rules().shape(), mostStates));
        return new Trial(
                problem, space, context, random, findings, effort, broken -> report(problem, broken, space.size()));
    }

    /** Problems of one shape mostly share their goal, so one long climb serves them all. */
    private long climb(Shape shape, int mostStates) {
        boolean first = climbedShapes.size() < SHAPES_CLIMBED && climbedShapes.add(shape.toString());
        long states = !first ? SHORT_CLIMB : mostStates == THOROUGH ? LONG_CLIMB : FIRST_CLIMB_OF_A_SHAPE;
        return Math.max(1, states * USUAL_SLOTS / Math.max(USUAL_SLOTS, shape.slots()));
    }

    private void report(Problem problem, Broken broken, long states) {
        int[] state = broken.state();
        long size = ((long) problem.rules().shape().slots() << Integer.SIZE) + Math.min(states, Integer.MAX_VALUE);
        findings.add(new Breach(
                broken.law(),
                broken.detail(),
                problem.source(),
                state == null ? null : print(problem, state),
                command.apply(problem),
                size));
    }

    private static String print(Problem problem, int[] state) {
        try {
            return String.valueOf(problem.rules().print(state.clone()));
        } catch (RuntimeException unprintable) {
            return Arrays.toString(state);
        }
    }
}
