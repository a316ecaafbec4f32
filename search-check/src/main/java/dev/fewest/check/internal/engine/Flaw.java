package dev.fewest.check.internal.engine;

import dev.fewest.api.CostScale;
import dev.fewest.check.internal.Factor;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.host.Claim;
import dev.fewest.host.Fault;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.Optional;

/** What is wrong with one run. A run that used up its time is too slow to repeat, so it is not shrunk. */
record Flaw(Law law, String detail, boolean slow) {
    static Optional<Flaw> of(Law law, String detail) {
        return Optional.of(new Flaw(law, detail, false));
    }

    /** Judges an answer against the true distance, which is {@link StateGraph#NO_PATH} if there is no solution. */
    static Optional<Flaw> in(Result result, long distance) {
        if (result.status() == Status.ERROR) {
            Law law = result.falseClaim().map(Flaw::lawOf).orElse(Law.RUNS);
            return Optional.of(new Flaw(law, result.reason(), result.fault().equals(Optional.of(Fault.HUNG))));
        }
        if (distance == StateGraph.NO_PATH) {
            return Optional.empty();
        }
        CostScale scale = result.problem().costScale();
        String truth = ", but a solution costs " + scale.print(distance);
        if (result.status() == Status.UNSOLVABLE) {
            return of(Law.UNSOLVABLE, "it says unsolvable (" + result.reason() + ")" + truth);
        }
        long bound = result.lowerBound().orElse(0);
        if (bound > distance) {
            return result.isOptimal()
                    ? of(
                            Law.OPTIMAL,
                            "its solution costs " + scale.print(bound) + ", but one costs " + scale.print(distance))
                    : of(Law.LOWER_BOUND, "it gives the lower bound " + scale.print(bound) + truth);
        }
        return Factor.brokenBy(result, distance)
                .flatMap(factor -> of(
                        Law.FACTOR,
                        "it gives " + scale.print(result.distance().orElseThrow()) + " as within a factor of " + factor
                                + truth));
    }

    /** On a long path that is no fault: an engine may recurse. */
    static boolean ranOutOfStack(Result result) {
        return result.thrown().filter(StackOverflowError.class::isInstance).isPresent();
    }

    private static Law lawOf(Claim claim) {
        return switch (claim) {
            case PATH -> Law.REPLAYS;
            case LOWER_BOUND -> Law.LOWER_BOUND;
            case UNSOLVABLE -> Law.UNSOLVABLE;
            case OPTIMAL -> Law.OPTIMAL;
            case SOLUTIONS -> Law.SOLUTIONS;
        };
    }
}
