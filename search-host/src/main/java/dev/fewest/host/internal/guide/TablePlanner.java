package dev.fewest.host.internal.guide;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides, for a search, which heuristics to use and which table to build next. A table is built only
 * when the search has done as much work as that takes, so an easy problem builds nothing. A {@link Weighing} shares out the
 * work.
 */
public final class TablePlanner {
    /** Stands for no heuristic. */
    public static final Heuristic NONE = Heuristic.consistent("none", state -> 0);

    /** More than any table takes, and small enough to be added up. */
    static final long MOST_WORK = Long.MAX_VALUE >> 16;

    /** The growth of the work after which the candidates are weighed again, although none has changed. */
    private static final double REWEIGHED_AFTER = 1.5;

    private final Problem problem;
    private final SearchContext context;
    private final Function<Candidate, Heuristic> takeIntoUse;
    private final List<Candidate> candidates = new ArrayList<>();
    private final Weighing weighing;
    private double reported;
    private double weighedAt;
    private @Nullable SampleStates samples;
    private volatile Heuristic chosen = NONE;
    private List<Candidate> inUse = List.of();

    /** The candidate that the user named, or else the puzzle's own, comes before the derived ones. */
    public TablePlanner(
            Problem problem,
            List<Candidate> offered,
            Function<Candidate, Heuristic> takeIntoUse,
            SearchContext context) {
        this.problem = problem;
        this.context = context;
        this.takeIntoUse = takeIntoUse;
        candidates.addAll(offered);
        candidates.removeIf(one -> one.isSlow() && context.suitsLargeTables(problem));
        weighing = candidates.stream().anyMatch(Candidate::isSlow)
                ? new ByGainForTime(context)
                : new ByLowestEstimate(problem, hasOwn(), context);
    }

    /** The latest choice, for other threads; it builds nothing and never waits. */
    public Heuristic latest() {
        return chosen;
    }

    /** Implements {@link SearchContext#heuristic}. */
    public synchronized Heuristic forWholeSearch() {
        List<Candidate> opened = hasOwn() ? candidates.subList(0, 1) : candidates;
        opened.forEach(Candidate::open);
        return choose(opened, opened);
    }

    /** Implements {@link SearchContext#heuristicFor}. */
    public synchronized Heuristic after(long work) {
        List<Candidate> grown = new ArrayList<>();
        for (Candidate one : candidates) {
            double share = one.isOwn ? 1 : weighing.share(one);
            if (one.pay((long) Math.min(share * (double) work, (double) MOST_WORK))) {
                grown.add(one);
            }
        }
        reported += (double) work;
        if (grown.isEmpty() && !inUse.isEmpty() && reported <= REWEIGHED_AFTER * weighedAt) {
            return chosen;
        }
        weighedAt = reported;
        return choose(candidates, grown);
    }

    private boolean hasOwn() {
        return !candidates.isEmpty() && candidates.get(0).isOwn;
    }

    private Heuristic choose(List<Candidate> among, List<Candidate> grown) {
        List<Candidate> ready = new ArrayList<>(among);
        ready.removeIf(one -> !one.isReady());
        List<Candidate> best = ready.isEmpty() || among.size() == 1 ? ready : weigh(ready, grown);
        if (!best.equals(inUse) || !Collections.disjoint(best, grown)) {
            inUse = best;
            chosen = best.stream().map(takeIntoUse).reduce(Greatest::new).orElse(NONE);
        }
        return chosen;
    }

    private List<Candidate> weigh(List<Candidate> ready, List<Candidate> grown) {
        if (ready.size() == 1 && weighing instanceof ByLowestEstimate) {
            // Spares an easy search the samples.
            return weighing.choose(ready, reported);
        }
        if (samples == null) {
            samples = new SampleStates(problem);
        }
        for (Candidate one : ready) {
            if (one.estimates.length == 0 || grown.contains(one)) {
                one.estimates = samples.estimates(one.heuristic().toGoal(context.tables()));
            }
        }
        List<Candidate> best = weighing.choose(ready, reported);
        if (!best.equals(inUse) || !Collections.disjoint(best, grown)) {
            context.explain("estimates by "
                    + best.stream().map(Candidate::name).collect(Collectors.joining(" and "))
                    + "; of the start, and the lowest on sampled states: "
                    + ready.stream().map(this::withEstimates).collect(Collectors.joining(", ")));
        }
        return best;
    }

    private String withEstimates(Candidate weighed) {
        return weighed.name() + " " + spell(weighed.estimates[0]) + " (" + spell(weighed.lowest()) + ")";
    }

    private String spell(long estimate) {
        return estimate == Estimator.DEAD_END ? "no way" : problem.costScale().print(estimate);
    }
}
