package dev.fewest.host.generate;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Fewest;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Confirms a generator's candidates, hands on those that hold, and ends the work when there are enough. */
final class Harvest {
    private static final int MOST_REFUSALS = 100;

    /** Ends the generation from any depth. */
    static final class Over extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Status status;
        private final @Nullable StopReason stop;

        Over(StopReason stop, String reason) {
            super(reason, null, false, false);
            this.status = Status.LIMIT;
            this.stop = stop;
        }

        Over(Status status, String reason) {
            super(reason, null, false, false);
            this.status = status;
            this.stop = null;
        }
    }

    private final Probes probes;
    private final long distance;
    private final long wanted;
    private final boolean unique;
    private final Consumer<Problem> each;
    private final Set<Source> seen = new HashSet<>();
    private long count;
    private int refusalsInARow;
    private @Nullable String refusal;

    Harvest(Probes probes, long distance, long wanted, boolean unique, Consumer<Problem> each) {
        this.probes = probes;
        this.distance = distance;
        this.wanted = wanted;
        this.unique = unique;
        this.each = each;
    }

    Probes probes() {
        return probes;
    }

    long distance() {
        return distance;
    }

    boolean wantsUnique() {
        return unique;
    }

    /** Offers a state that is known to be at the distance, and returns whether it made a new instance. */
    boolean offer(Problem base, int[] state) {
        probes.checkpoint();
        Fewest fewest = probes.fewest();
        Problem instance;
        try {
            Source source =
                    fewest.call(base.puzzle(), () -> base.startingAt(state).source());
            instance = fewest.problem(base.puzzle(), source);
        } catch (InputException refused) {
            refusal = fewest.catalog().describe(base.puzzle()) + " cannot start from "
                    + fewest.call(base.puzzle(), () -> base.rules().print(state)) + ": " + refused.getMessage();
            if (++refusalsInARow == MOST_REFUSALS) {
                throw new Over(Status.UNSUPPORTED, refusal);
            }
            return false;
        }
        refusalsInARow = 0;
        if (!seen.add(instance.source()) || !holds(instance)) {
            return false;
        }
        each.accept(instance);
        if (++count == wanted) {
            throw new Over(Status.SOLVED, "");
        }
        probes.restartLimits();
        return true;
    }

    /** The end after every one of {@code states} was considered. */
    Generation exhausted(String states) {
        if (refusal != null) {
            return new Generation(Status.UNSUPPORTED, null, count, refusal);
        }
        String tally = count == 0
                ? "there is no instance"
                : "there " + (count == 1 ? "is" : "are") + " only " + count + (count == 1 ? " instance" : " instances");
        return new Generation(Status.UNSOLVABLE, null, count, tally + " " + criteria() + " among " + states);
    }

    Generation ended(Over over) {
        String reason = String.valueOf(over.getMessage());
        return new Generation(
                over.status,
                over.stop,
                count,
                over.status == Status.LIMIT
                        ? "found " + count + " of " + wanted + " " + criteria() + ": " + reason
                        : reason);
    }

    private boolean holds(Problem instance) {
        Result result = unique ? probes.count(instance) : probes.solve(instance);
        long found = result.distance().orElseThrow();
        if (found != distance) {
            throw new Over(
                    Status.ERROR,
                    probes.fewest().catalog().describe(instance.puzzle()) + " wrote a state at distance " + distance
                            + " as '" + instance.source().text() + "', which "
                            + result.work().engine()
                            + " finds at " + found + "; run fewest check on the puzzle and the engine");
        }
        return !unique || Probes.isUnique(result);
    }

    private String criteria() {
        return "at distance " + distance + (unique ? " with one optimal solution" : "");
    }
}
