package dev.fewest.check.internal.laws;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.check.internal.space.StateGraphBuilder;
import dev.fewest.host.Fault;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Runs trials as searches of the host, which gives them tables and a time limit, and abandons a plugin that hangs. */
final class TrialRunner {
    /** Enough for all 9! boards of a 3x3 puzzle. */
    static final int THOROUGH = 400_000;

    static final int BRIEF = 2_000;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private final Setup setup;
    private final Findings findings;
    private final Function<Problem, String> command;
    private final RandomGenerator random;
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
    void run(Problem problem, int mostStates, List<Consumer<Trial>> groups) {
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
        Request request = (limit ? asked.withTimeout(TIME_LIMIT) : asked)
                .withHeuristic(Request.NO_HEURISTIC)
                .withEngine(new Errand(work));
        Result result = setup.host().solve(problem, request);
        if (result.status() == Status.LIMIT && !result.reason().isEmpty()) {
            findings.unfinished("the check of " + problem.source() + " was cut short: " + result.reason());
        } else if (result.status() != Status.LIMIT) {
            hung = result.fault().equals(Optional.of(Fault.HUNG));
            report(problem, new Broken(result.reason()), Long.MAX_VALUE);
        }
    }

    /** Says how far the states were covered. */
    void finish() {
        findings.note("instances with every state listed: " + whole + "; with a sample of their states: " + sampled);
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
        return new Trial(problem, space, context, random, findings, broken -> report(problem, broken, space.size()));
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

    /** Work that poses as an engine, and gives up without a reason once it is done. */
    private record Errand(Consumer<SearchContext> work) implements SearchEngine {
        @Override
        public String name() {
            return "check";
        }

        @Override
        public boolean isOptimal() {
            return false;
        }

        @Override
        public boolean trustsPuzzleProofs() {
            return false;
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            work.accept(context);
            return Outcome.stopped("", 0);
        }
    }
}
