package dev.fewest.check.internal.engine;

import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.space.StateGraph;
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
            Fault fault = result.fault().orElse(Fault.THREW);
            return Optional.of(new Flaw(
                    fault == Fault.WRONG_ANSWER ? Law.REPLAYS : Law.RUNS, result.reason(), fault == Fault.HUNG));
        }
        if (result.status() == Status.UNSOLVABLE && distance != StateGraph.NO_PATH) {
            return of(Law.UNSOLVABLE, "it says unsolvable (" + result.reason() + "), but a solution costs " + distance);
        }
        long bound = result.lowerBound().orElse(0);
        if (bound <= distance) {
            return Optional.empty();
        }
        return result.isOptimal()
                ? of(Law.OPTIMAL, "its solution costs " + bound + ", but one costs " + distance)
                : of(Law.LOWER_BOUND, "it gives the lower bound " + bound + ", but a solution costs " + distance);
    }
}
