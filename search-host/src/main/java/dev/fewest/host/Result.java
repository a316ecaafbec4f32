package dev.fewest.host;

import dev.fewest.api.Problem;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The answer of one engine to one problem. Immutable. */
public final class Result {
    private final Problem problem;
    private final Ending ending;
    private final boolean optimalEngine;
    private final long lowerBound;
    private final Work work;
    private final @Nullable BigInteger solutions;

    Result(
            Problem problem,
            Ending ending,
            boolean optimalEngine,
            long lowerBound,
            Work work,
            @Nullable BigInteger solutions) {
        this.problem = problem;
        this.ending = ending;
        this.optimalEngine = optimalEngine;
        this.lowerBound = lowerBound;
        this.work = work;
        this.solutions = solutions;
    }

    /** The problem that was searched. */
    public Problem problem() {
        return problem;
    }

    /** How the search ended. */
    public Status status() {
        return ending.status();
    }

    /** The solution's total cost if solved, -1 if proven unsolvable, and otherwise empty. */
    public OptionalLong distance() {
        Solution solution = ending.solution();
        if (solution != null) {
            return OptionalLong.of(solution.cost());
        }
        return status() == Status.UNSOLVABLE ? OptionalLong.of(-1) : OptionalLong.empty();
    }

    /** Whether there is a solution and it is a cheapest one. */
    public boolean isOptimal() {
        return optimalEngine && status() == Status.SOLVED;
    }

    /** The solution, if the status is {@link Status#SOLVED}. */
    public Optional<Solution> solution() {
        return Optional.ofNullable(ending.solution());
    }

    /** A cost that no solution is below; present if the search solved the problem or reached a limit. */
    public OptionalLong lowerBound() {
        if (isOptimal()) {
            return distance();
        }
        return status() == Status.SOLVED || status() == Status.LIMIT
                ? OptionalLong.of(lowerBound)
                : OptionalLong.empty();
    }

    /** Why there is no solution here; empty if there is one. */
    public String reason() {
        return ending.reason();
    }

    /** What went wrong, if the status is {@link Status#ERROR}. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(ending.fault());
    }

    /** The number of cheapest move sequences, if they were counted. */
    public Optional<BigInteger> solutions() {
        return Optional.ofNullable(solutions);
    }

    /** The engine that ran, and what it used. */
    public Work work() {
        return work;
    }

    @Override
    public String toString() {
        return work.engine() + ": " + status().label() + ", "
                + (status() == Status.SOLVED ? "cost " + distance().orElseThrow() : reason());
    }
}
