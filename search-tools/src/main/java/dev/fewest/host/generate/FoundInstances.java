package dev.fewest.host.generate;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.host.Fewest;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Confirms a generator's candidates, hands on those that hold, and ends the work when there are enough. */
final class FoundInstances {
    private static final int MOST_REFUSALS = 100;

    private final Searches searches;
    private final Distances distances;
    private final long wanted;
    private final boolean unique;
    private final ObjLongConsumer<Problem> each;
    private final Set<Source> seen = new HashSet<>();
    private long count;
    private int refusalsInARow;
    private @Nullable String refusal;

    FoundInstances(Searches searches, Distances distances, long wanted, boolean unique, ObjLongConsumer<Problem> each) {
        this.searches = searches;
        this.distances = distances;
        this.wanted = wanted;
        this.unique = unique;
        this.each = each;
    }

    Searches searches() {
        return searches;
    }

    Distances.Band band(Problem problem) {
        return distances.of(problem);
    }

    boolean wantsUnique() {
        return unique;
    }

    /** Draws until one makes a new instance, and returns whether any did. */
    boolean takeOne(Problem base, StartPool candidates, SplittableRandom random) {
        while (!candidates.isEmpty()) {
            if (offer(base, candidates.draw(random))) {
                return true;
            }
        }
        return false;
    }

    /** Offers a start at a wanted distance, and returns whether it made a new instance. */
    boolean offer(Problem base, Start start) {
        int[] state = start.state();
        searches.checkpoint();
        Fewest fewest = searches.fewest();
        Problem instance;
        try {
            Source source =
                    fewest.call(base.puzzle(), () -> base.startingAt(state).source());
            instance = fewest.problem(base.puzzle(), source);
        } catch (InputException refused) {
            refusal = fewest.catalog().describe(base.puzzle()) + " cannot start from "
                    + fewest.call(base.puzzle(), () -> base.rules().print(state)) + ": " + refused.getMessage();
            if (++refusalsInARow == MOST_REFUSALS) {
                throw new GenerationEnded(Status.UNSUPPORTED, refusal);
            }
            return false;
        }
        refusalsInARow = 0;
        if (!seen.add(instance.source()) || !holds(instance, start.distance())) {
            return false;
        }
        each.accept(instance, start.distance());
        if (++count == wanted) {
            throw new GenerationEnded(Status.SOLVED, "");
        }
        searches.restartLimits();
        return true;
    }

    /** The end after every one of {@code states} was considered. */
    Generation exhausted(String states) {
        if (refusal != null) {
            return new Generation(Status.UNSUPPORTED, Optional.empty(), count, refusal);
        }
        String tally = count == 0
                ? "there is no instance"
                : "there " + (count == 1 ? "is" : "are") + " only " + count + (count == 1 ? " instance" : " instances");
        return new Generation(
                Status.UNSOLVABLE, Optional.empty(), count, tally + " " + criteria() + " among " + states);
    }

    Generation ended(GenerationEnded over) {
        String reason = String.valueOf(over.getMessage());
        return new Generation(
                over.status,
                Optional.ofNullable(over.stop),
                count,
                over.status == Status.LIMIT
                        ? "found " + count + " of " + wanted + " " + criteria() + ": " + reason
                        : reason);
    }

    private boolean holds(Problem instance, long distance) {
        Result result = unique ? searches.count(instance) : searches.solve(instance);
        long found = result.distance().orElseThrow();
        if (found != distance) {
            throw new GenerationEnded(
                    Status.ERROR,
                    searches.fewest().catalog().describe(instance.puzzle()) + " wrote a state at distance " + distance
                            + " as '" + instance.source().text() + "', which "
                            + result.work().engine()
                            + " finds at " + found + "; run fewest check on the puzzle and the engine");
        }
        return !unique || Searches.isUnique(result);
    }

    private String criteria() {
        return "at distance " + distances + (unique ? " with one optimal solution" : "");
    }
}
