package dev.fewest.host.generate;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Completion;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** A generator's searches. They share the limits on finding the next instance, and each answers or ends the work. */
final class Probes {
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

    private final Fewest fewest;
    private final Request request;
    private final Duration time;
    private long began = System.nanoTime();
    private long expanded;

    Probes(Fewest fewest, Request request) {
        this.fewest = fewest;
        this.request = request;
        time = request.timeout().orElse(DEFAULT_TIME);
    }

    static boolean isUnique(Result counted) {
        return counted.solutions().orElseThrow().equals(BigInteger.ONE);
    }

    Fewest fewest() {
        return fewest;
    }

    void restartLimits() {
        began = System.nanoTime();
        expanded = 0;
    }

    void checkpoint() {
        if (request.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new Harvest.Over(StopReason.CANCELLED, "the search was cancelled");
        }
        if (timeLeft().isZero()) {
            throw new Harvest.Over(
                    StopReason.TIME,
                    "the time limit of "
                            + BigDecimal.valueOf(time.toMillis(), 3)
                                    .stripTrailingZeros()
                                    .toPlainString() + "s" + " for the next one was reached");
        }
    }

    Result solve(Problem problem) {
        return conclusive(fewest.solve(problem, remaining()));
    }

    /** Solves on one thread, so that the choice among equally good paths is the same every time. */
    Result solveRepeatably(Problem problem) {
        return conclusive(fewest.solve(problem, remaining().withThreads(1)));
    }

    Result count(Problem problem) {
        return conclusive(fewest.count(problem, remaining()));
    }

    /** Explores from the goal; the result may be incomplete. */
    Exploration explore(Problem problem, int depth) {
        return fewest.explore(problem, Scope.fromGoal().withMaxDepth(depth), remaining());
    }

    /** Runs work of the generator's own; empty if it met a limit. */
    <T> Optional<T> attempt(Problem problem, Function<SearchContext, T> work) {
        Completion<T> done = fewest.run("generate", problem, remaining(), (offered, context) -> work.apply(context));
        if (done.failure().orElse(Status.LIMIT) != Status.LIMIT) {
            throw new Harvest.Over(done.failure().orElseThrow(), done.reason());
        }
        return done.value();
    }

    private Request remaining() {
        checkpoint();
        return request.withTimeout(timeLeft()).withMaxExpanded(Math.max(0, request.maxExpanded() - expanded));
    }

    private Duration timeLeft() {
        Duration left = time.minusNanos(System.nanoTime() - began);
        return left.isNegative() ? Duration.ZERO : left;
    }

    private Result conclusive(Result result) {
        expanded += result.work().expanded();
        if (result.stopReason().isPresent()) {
            // The search's own reason would quote what was left of a limit, not the limit that the user set.
            checkpoint();
            String limit = "the limit of " + request.maxExpanded() + " expansions for the next one was reached";
            StopReason stop = result.stopReason().get();
            throw new Harvest.Over(stop, stop == StopReason.EXPANSIONS ? limit : result.reason());
        }
        if (result.distance().isEmpty()) {
            throw new Harvest.Over(result.status(), result.reason());
        }
        if (result.status() == Status.SOLVED && !result.isOptimal()) {
            throw new Harvest.Over(
                    Status.UNSUPPORTED,
                    result.work().engine() + " is not optimal, so it cannot measure distances; choose another engine");
        }
        return result;
    }
}
