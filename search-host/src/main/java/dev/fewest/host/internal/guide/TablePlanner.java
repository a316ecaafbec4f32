package dev.fewest.host.internal.guide;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides, for a search, which heuristics to use and which table to build next. A table is built only
 * when the search has done as much work as that takes, so an easy problem builds nothing.
 *
 * <p>The size of a search is set by a heuristic's lowest estimates and not by its mean, so the candidate whose lowest is
 * highest leads. The leader is paid all of the work and the others a share, which lets them catch up, or exhaust a small goal
 * side.
 */
public final class TablePlanner {
    /** Stands for no heuristic. */
    public static final Heuristic NONE = Heuristic.consistent("none", state -> 0);

    /** More than any table takes, and small enough to be added up. */
    static final long MOST_WORK = Long.MAX_VALUE >> 16;

    /** By what factor a later candidate must beat an earlier one to lead: the earlier are cheaper to ask. */
    private static final double MARGIN = 1.2;

    /** Where layers grow slowly, an estimate that is the same all around the start saves little. */
    private static final double WORTH_OF_FLAT = 0.25;

    private static final double CONTENDS_FROM = 0.6;
    private static final double CONTENDER_SHARE = 1.0 / 10;
    private static final double OUTSIDER_SHARE = 1.0 / 64;

    private final Problem problem;
    private final SearchContext context;
    private final Function<Candidate, Heuristic> takeIntoUse;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable SampleStates samples;
    private volatile Heuristic chosen = NONE;
    private List<Entry> inUse = List.of();

    /** A candidate, its share of the work, and its estimates of the samples. */
    private static final class Entry {
        final Candidate candidate;
        final boolean isOwn;
        double share;
        long[] estimates = {};
        double worth;

        Entry(Candidate candidate, boolean isOwn, double share) {
            this.candidate = candidate;
            this.isOwn = isOwn;
            this.share = share;
        }

        long lowest() {
            return Arrays.stream(estimates).min().orElseThrow();
        }
    }

    /** The own candidate is the one that the user named, else the puzzle's. */
    public TablePlanner(
            Problem problem,
            Optional<Candidate> own,
            List<Candidate> derived,
            Function<Candidate, Heuristic> takeIntoUse,
            SearchContext context) {
        this.problem = problem;
        this.context = context;
        this.takeIntoUse = takeIntoUse;
        own.ifPresent(candidate -> entries.add(new Entry(candidate, true, 1)));
        derived.forEach(candidate -> entries.add(new Entry(candidate, false, own.isPresent() ? CONTENDER_SHARE : 1)));
    }

    /** The latest choice, for other threads; it builds nothing and never waits. */
    public Heuristic latest() {
        return chosen;
    }

    /** Implements {@link SearchContext#heuristic}. */
    public synchronized Heuristic forWholeSearch() {
        boolean hasOwn = !entries.isEmpty() && entries.get(0).isOwn;
        List<Entry> opened = hasOwn ? entries.subList(0, 1) : entries;
        opened.forEach(entry -> entry.candidate.open());
        return choose(opened, opened);
    }

    /** Implements {@link SearchContext#heuristicFor}. */
    public synchronized Heuristic after(long work) {
        List<Entry> grown = new ArrayList<>();
        for (Entry entry : entries) {
            double share = entry.isOwn ? 1 : entry.share;
            if (entry.candidate.pay((long) (share * (double) Math.min(work, MOST_WORK)))) {
                grown.add(entry);
            }
        }
        return grown.isEmpty() && !inUse.isEmpty() ? chosen : choose(entries, grown);
    }

    private Heuristic choose(List<Entry> among, List<Entry> grown) {
        List<Entry> ready = new ArrayList<>(among);
        ready.removeIf(entry -> !entry.candidate.isReady());
        if (ready.size() == 1 && among.size() > 1 && !ready.get(0).isOwn && LayerGrowth.isFast(problem, context)) {
            among.forEach(entry -> entry.share = ready.contains(entry) ? 1 : OUTSIDER_SHARE);
        }
        List<Entry> best = ready.size() > 1 ? weigh(ready) : ready;
        if (!best.equals(inUse) || !Collections.disjoint(best, grown)) {
            inUse = best;
            chosen = best.stream()
                    .map(entry -> takeIntoUse.apply(entry.candidate))
                    .reduce(Greatest::new)
                    .orElse(NONE);
        }
        return chosen;
    }

    /** Sets the shares, and returns the leader and then those that are worth asking beside it. */
    private List<Entry> weigh(List<Entry> ready) {
        Entry leader = ready.get(0);
        for (Entry entry : ready) {
            appraise(entry);
            leader = entry.worth > MARGIN * leader.worth ? entry : leader;
        }
        boolean mayBeUnsolvable = !problem.solvability(problem.start()).isSolvable();
        List<Entry> best = new ArrayList<>(List.of(leader));
        for (Entry entry : ready) {
            boolean contends = entry.worth >= CONTENDS_FROM * leader.worth;
            entry.share = entry.equals(leader) ? 1 : contends ? CONTENDER_SHARE : mayBeUnsolvable ? OUTSIDER_SHARE : 0;
            if (helps(entry.estimates, leader.estimates)) {
                best.add(entry);
            }
        }
        if (!best.equals(inUse)) {
            context.explain("estimates by "
                    + best.stream().map(entry -> entry.candidate.name()).collect(Collectors.joining(" and "))
                    + "; the lowest on sampled states: "
                    + ready.stream().map(this::withLowest).collect(Collectors.joining(", ")));
        }
        return best;
    }

    private void appraise(Entry entry) {
        if (samples == null) {
            samples = new SampleStates(problem);
        }
        entry.estimates = samples.estimates(entry.candidate.heuristic().toGoal(context.tables()));
        boolean isFlat =
                !entry.isOwn && Arrays.stream(entry.estimates).distinct().count() == 1;
        entry.worth = (double) entry.lowest() * (isFlat && !LayerGrowth.isFast(problem, context) ? WORTH_OF_FLAT : 1);
    }

    /** Whether it proves the start a dead end, or beats the leader on a third of the samples. */
    private static boolean helps(long[] estimates, long[] leader) {
        int wins = 0;
        for (int sample = 0; sample < estimates.length; sample++) {
            wins += estimates[sample] > leader[sample] ? 1 : 0;
        }
        return 3 * wins >= estimates.length || (estimates[0] == Estimator.DEAD_END && leader[0] != Estimator.DEAD_END);
    }

    private String withLowest(Entry entry) {
        long lowest = entry.lowest();
        return entry.candidate.name() + " "
                + (lowest == Estimator.DEAD_END ? "no way" : problem.costScale().print(lowest));
    }
}
