package dev.fewest.host.compare;

import dev.fewest.api.CostScale;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * What each run of an {@link Experiment} made of one problem.
 *
 * @param byRun the result of each run by its label, in order
 */
public record RunResults(Map<String, Result> byRun) {
    /**
     * How another run proves this one wrong, if one does. Solutions are replayed, so the cheapest convicts a run that
     * ruled out its cost, or that missed it by more than its factor.
     */
    public Optional<String> refutation(String run) {
        Result result = byRun.get(run);
        if (result == null) {
            throw new IllegalArgumentException("there is no result of the run " + run);
        }
        return byRun.entrySet().stream()
                .filter(other -> other.getValue().upperBound().isPresent())
                .min(Comparator.comparingLong(
                        other -> other.getValue().upperBound().orElseThrow()))
                .flatMap(best -> {
                    long cost = best.getValue().upperBound().orElseThrow();
                    return falseClaim(result, cost)
                            .map(claim -> run + " says " + claim + ", but " + best.getKey() + " found one that costs "
                                    + result.problem().costScale().print(cost));
                });
    }

    /** Whether some run is proven wrong, as when two optimal ones differ. */
    public boolean disagree() {
        return byRun.keySet().stream().anyMatch(run -> refutation(run).isPresent());
    }

    private static Optional<String> falseClaim(Result result, long cheapest) {
        CostScale scale = result.problem().costScale();
        if (result.status() == Status.UNSOLVABLE) {
            return Optional.of("that there is no solution");
        }
        if (result.lowerBound().orElse(0) > cheapest) {
            return Optional.of("that no solution costs less than "
                    + scale.print(result.lowerBound().orElseThrow()));
        }
        // The slack is for the rounding of a factor such as 1.1.
        double factor = result.factor().orElse(Double.POSITIVE_INFINITY);
        long cost = result.distance().orElse(0);
        return cost > factor * cheapest * (1 + 1e-12)
                ? Optional.of("that its solution at " + scale.print(cost) + " is within " + factor + " times any other")
                : Optional.empty();
    }
}
