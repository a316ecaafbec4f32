package dev.fewest.host.generate;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Completion;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A generator's searches. They share the limits on finding the next instance, and each answers or ends the work. */
final class Searches {
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

    private final Fewest fewest;
    private final Request request;
    private final Duration time;
    private final AtomicLong expanded = new AtomicLong();
    private volatile long began = System.nanoTime();

    Searches(Fewest fewest, Request request) {
        this.fewest = fewest;
        this.request = request;
        time = request.timeout().orElse(DEFAULT_TIME);
    }

    static boolean isUnique(Result counted) {
        return counted.solutions().orElseThrow().equals(BigInteger.ONE);
    }

    static boolean runsBackwards(Problem problem) {
        return problem.predecessors().isPresent() && problem.goals().isPresent();
    }

    /** Runs the puzzle's code, and blames the puzzle for what it throws. */
    <T> T call(Problem problem, Supplier<T> code) {
        return fewest.call(problem.puzzle(), code);
    }

    Fewest fewest() {
        return fewest;
    }

    int threads() {
        return request.threads();
    }

    void restartLimits() {
        began = System.nanoTime();
        expanded.set(0);
    }

    void checkpoint() {
        if (request.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new GenerationEnded(StopReason.CANCELLED, "the search was cancelled");
        }
        if (timeLeft().isZero()) {
            String seconds =
                    BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
            throw new GenerationEnded(
                    StopReason.TIME, "the time limit of " + seconds + "s for the next one was reached");
        }
        if (expanded.get() > request.maxExpanded()) {
            throw outOfExpansions();
        }
    }

    Result solve(Problem problem) {
        return conclusive(fewest.solve(problem, remaining()));
    }

    Result solveRepeatably(Problem problem) {
        return conclusive(fewest.solve(problem, repeatable(remaining())));
    }

    /** Empty if the search takes more than its allowance of expansions. */
    Optional<Result> solveWithin(Problem problem, long allowance) {
        Result result = fewest.solve(problem, repeatable(remaining()).withMaxExpanded(allowance));
        if (result.stopReason().isEmpty()) {
            return Optional.of(conclusive(result));
        }
        expanded.addAndGet(result.work().expanded());
        return Optional.empty();
    }

    Result count(Problem problem) {
        return conclusive(fewest.count(problem, remaining()));
    }

    /** Explores from the goal; the result may be incomplete. */
    Exploration explore(Problem problem, int depth) {
        return fewest.explore(problem, Scope.fromGoal().withMaxDepth(depth), remaining());
    }

    /** Runs work of the generator's own; empty if it met a limit, or took more than its allowance of expansions. */
    <T> Optional<T> attempt(Problem problem, long allowance, Function<SearchContext, T> work) {
        return run(problem, Math.min(allowance, remaining().maxExpanded()), work)
                .value();
    }

    /** As {@link #attempt}, for work that is done so often that it must count against the limit on expansions. */
    <T> Optional<T> attemptCharged(Problem problem, long allowance, Function<SearchContext, T> work) {
        Completion<T> done = run(problem, allowance, work);
        expanded.addAndGet(done.work().expanded());
        return done.value();
    }

    /** The states of a result's optimal solution, each as far from the goal as the rest of it costs. */
    List<Start> along(Result result) {
        List<Start> starts = new ArrayList<>();
        long left = result.distance().orElseThrow();
        for (int[] state : result.solution().map(Solution::states).orElse(List.of())) {
            if (!starts.isEmpty()) {
                left -= costOf(result.problem(), starts.get(starts.size() - 1).state(), state);
            }
            starts.add(new Start(state, left));
        }
        return starts;
    }

    private long costOf(Problem problem, int[] from, int[] to) {
        Moves moves = fewest.call(problem.puzzle(), () -> new Moves(problem.rules()).from(from));
        return IntStream.range(0, moves.size())
                .filter(index -> Arrays.equals(moves.state(index), to))
                .mapToLong(moves::cost)
                .min()
                .orElseThrow();
    }

    private <T> Completion<T> run(Problem problem, long allowance, Function<SearchContext, T> work) {
        Completion<T> done = fewest.run(
                "generate", problem, remaining().withMaxExpanded(allowance), (offered, context) -> work.apply(context));
        if (done.failure().orElse(Status.LIMIT) != Status.LIMIT) {
            throw new GenerationEnded(done.failure().orElseThrow(), done.reason());
        }
        return done;
    }

    /** Neither threads nor the tables of other searches may sway the count, or the choice among equally good paths. */
    private static Request repeatable(Request request) {
        return request.withThreads(1).withoutDerivedHeuristics();
    }

    private Request remaining() {
        checkpoint();
        return request.withTimeout(timeLeft()).withMaxExpanded(Math.max(0, request.maxExpanded() - expanded.get()));
    }

    private Duration timeLeft() {
        Duration left = time.minusNanos(System.nanoTime() - began);
        return left.isNegative() ? Duration.ZERO : left;
    }

    private GenerationEnded outOfExpansions() {
        return new GenerationEnded(
                StopReason.EXPANSIONS,
                "the limit of " + request.maxExpanded() + " expansions for the next one was reached");
    }

    private Result conclusive(Result result) {
        expanded.addAndGet(result.work().expanded());
        if (result.stopReason().isPresent()) {
            // The search's own reason would quote what was left of a limit, not the limit that the user set.
            checkpoint();
            StopReason stop = result.stopReason().get();
            throw stop == StopReason.EXPANSIONS ? outOfExpansions() : new GenerationEnded(stop, result.reason());
        }
        if (result.distance().isEmpty()) {
            throw new GenerationEnded(result.status(), result.reason());
        }
        if (result.status() == Status.SOLVED && !result.isOptimal()) {
            throw new GenerationEnded(
                    Status.UNSUPPORTED,
                    result.work().engine() + " is not optimal, so it cannot measure distances; choose another engine");
        }
        return result;
    }
}
