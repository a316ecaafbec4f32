package dev.fewest.host;

import dev.fewest.api.Problem;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.internal.run.Ending;
import dev.fewest.host.internal.run.Finished;
import dev.fewest.host.internal.run.Solved;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** The answer of one engine to one problem. Immutable. */
public final class Result {
    private final Problem problem;
    private final Finished<Solved> finished;
    private final Ending<Solved> ending;
    private final boolean counted;

    Result(Problem problem, Finished<Solved> finished, boolean counted) {
        this.problem = problem;
        this.finished = finished;
        this.counted = counted;
        ending = finished.ending();
    }

    /** The problem that was searched. */
    public Problem problem() {
        return problem;
    }

    /**
     * How the search ended. {@code auto} promises a proof, so when it is stopped it is {@link Status#LIMIT} even with a
     * {@linkplain #bestSolution solution in hand}. Any other engine is then {@link Status#SOLVED}.
     */
    public Status status() {
        return ending.status();
    }

    /** The solution's total cost if solved, -1 if proven unsolvable, and otherwise empty. */
    public OptionalLong distance() {
        if (status() == Status.SOLVED) {
            return upperBound();
        }
        return status() == Status.UNSOLVABLE ? OptionalLong.of(-1) : OptionalLong.empty();
    }

    /** Whether there is a solution and it is a cheapest one. */
    public boolean isOptimal() {
        return factor().orElse(0) == 1;
    }

    /** The solution costs at most this many times the cheapest, if the engine promised that and ran to its end. */
    public OptionalDouble factor() {
        return status() == Status.SOLVED && ending.stop() == null && Double.isFinite(finished.factor())
                ? OptionalDouble.of(finished.factor())
                : OptionalDouble.empty();
    }

    /** The solution, if the status is {@link Status#SOLVED}. */
    public Optional<Solution> solution() {
        return status() == Status.SOLVED ? bestSolution() : Optional.empty();
    }

    /** The cost of {@link #bestSolution}, if there is one. */
    public OptionalLong upperBound() {
        Solved answer = ending.value();
        return answer == null
                ? OptionalLong.empty()
                : OptionalLong.of(answer.solution().cost());
    }

    /** The cheapest solution that was found, replayed, even if a limit came before its proof. */
    public Optional<Solution> bestSolution() {
        Solved answer = ending.value();
        return answer == null ? Optional.empty() : Optional.of(new Solution(answer.solution()));
    }

    /** A cost that no solution is below; present if the search solved the problem or reached a limit. */
    public OptionalLong lowerBound() {
        if (isOptimal()) {
            return distance();
        }
        return status() == Status.SOLVED || status() == Status.LIMIT
                ? OptionalLong.of(finished.lowerBound())
                : OptionalLong.empty();
    }

    /** Why there is no solution here, or what stopped the search for a better one; otherwise empty. */
    public String reason() {
        return ending.reason();
    }

    /** Which limit stopped the search, with or without a solution in hand, if one did. */
    public Optional<StopReason> stopReason() {
        return Optional.ofNullable(ending.stop());
    }

    /** What went wrong, if the status is {@link Status#ERROR}. */
    public Optional<Fault> fault() {
        return ending.failure().map(Ending.Failure::fault);
    }

    /** What a plugin threw, if the fault is {@link Fault#THREW}. */
    public Optional<Throwable> thrown() {
        return ending.failure().map(Ending.Failure::thrown);
    }

    /** What the engine was wrong about, if the fault is {@link Fault#WRONG_ANSWER}. */
    public Optional<Claim> falseClaim() {
        return ending.failure().map(Ending.Failure::falseClaim);
    }

    /** The number of cheapest move sequences, if they were counted. */
    public Optional<BigInteger> solutions() {
        Solved answer = ending.value();
        if (answer != null) {
            return Optional.ofNullable(answer.count());
        }
        return counted && status() == Status.UNSOLVABLE ? Optional.of(BigInteger.ZERO) : Optional.empty();
    }

    /** The engine that ran, and what it used. */
    public Work work() {
        return finished.work();
    }

    @Override
    public String toString() {
        return work().engine() + ": " + status().label() + ", "
                + (status() == Status.SOLVED
                        ? "cost " + problem().costScale().print(distance().orElseThrow())
                        : reason());
    }
}
