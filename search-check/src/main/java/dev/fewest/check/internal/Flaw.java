package dev.fewest.check.internal;

import dev.fewest.api.CostScale;
import dev.fewest.host.Claim;
import dev.fewest.host.Fault;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.util.Optional;

/** What is wrong with one run of an engine. A run that used up its time is too slow to repeat, so it is not shrunk. */
public record Flaw(Law law, String detail, boolean slow) {
    public static Optional<Flaw> of(Law law, String detail) {
        return Optional.of(new Flaw(law, detail, false));
    }

    /** Judges a result against the true distance, which is {@link StateGraph#NO_PATH} if there is no solution. */
    public static Optional<Flaw> in(Result result, long distance) {
        if (result.status() == Status.ERROR) {
            Law law = result.falseClaim().map(Flaw::lawOf).orElse(Law.RUNS);
            return Optional.of(new Flaw(law, result.reason(), result.fault().equals(Optional.of(Fault.HUNG))));
        }
        String truth = ", but a solution costs " + result.problem().costScale().print(distance);
        return belied(result, distance)
                .filter(claim -> distance != StateGraph.NO_PATH)
                .flatMap(claim -> of(claim.law, "it " + claim.detail + truth));
    }

    /** The claim of a result that a solution of this cost disproves, if there is one. The detail begins with a verb. */
    public static Optional<Flaw> belied(Result result, long cost) {
        CostScale scale = result.problem().costScale();
        long bound = result.lowerBound().orElse(0);
        if (result.status() == Status.UNSOLVABLE) {
            return of(Law.UNSOLVABLE, "says that there is no solution");
        }
        if (bound > cost) {
            return result.isOptimal()
                    ? of(Law.OPTIMAL, "gives " + scale.print(bound) + " as the least cost")
                    : of(Law.LOWER_BOUND, "says that no solution costs less than " + scale.print(bound));
        }
        if (result.factor().isEmpty() || result.isOptimal()) {
            return Optional.empty();
        }
        double factor = result.factor().getAsDouble();
        long distance = result.distance().orElseThrow();
        // A double may lie just below the fraction that it stands for.
        BigDecimal most = new BigDecimal(Math.nextUp(factor)).multiply(BigDecimal.valueOf(cost));
        String spelt = BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString();
        return BigDecimal.valueOf(distance).compareTo(most) > 0
                ? of(Law.FACTOR, "gives " + scale.print(distance) + " as within a factor of " + spelt + " of the least")
                : Optional.empty();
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
