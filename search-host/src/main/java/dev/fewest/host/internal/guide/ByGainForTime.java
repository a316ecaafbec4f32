package dev.fewest.host.internal.guide;

import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For a search that stores its states, where some candidates are slow to ask. One is used only if it raises the mean estimate
 * near the start by more than makes up for its time. The best table is paid in the time that the search takes.
 */
final class ByGainForTime implements Weighing {
    /** It takes a rise of at least this share of the lower bound to shrink a search by the factor e. */
    private static final double LEAST_RISE = 0.01;

    /** A table is weak while its estimate of the start is below this share of what the search has proven. */
    private static final double WEAK_BELOW = 0.6;

    private static final double HOPEFUL_SHARE = 0.4;

    /** Large tables take far longer on many moves than their prices say, so they get little even beside a weak one. */
    private static final double LAST_RESORT_SHARE = 0.04;

    /** The first states of a search come at almost no rise. */
    private static final double FIRST_STATES = 30;

    private static final int NEAR_SAMPLES = 4;
    private static final double WORK_PER_STORED = 5;

    private final SearchContext context;
    private @Nullable Candidate bestTable;
    private double slowdown = 1;
    private double risePerEFold;

    ByGainForTime(SearchContext context) {
        this.context = context;
    }

    @Override
    public List<Candidate> choose(List<Candidate> ready, double work) {
        bestTable = ready.stream()
                .filter(one -> one.isOwn || one instanceof SharedTable)
                .max(Comparator.comparingDouble(one -> mean(List.of(one))))
                .orElse(null);
        // The search has grown to this size in raising its bound above that table's estimate.
        double bound = (double) context.lowerBound();
        double gap = bound - (bestTable == null ? 0 : (double) bestTable.estimates[0]);
        risePerEFold = Math.max(LEAST_RISE * bound, gap / Math.log(Math.E + work / WORK_PER_STORED / FIRST_STATES));
        List<Candidate> ranked = new ArrayList<>(ready);
        ranked.sort(Comparator.comparingDouble(one -> -worth(List.of(one))));
        List<Candidate> best = ranked.subList(0, 1);
        for (Candidate other : ranked) {
            List<Candidate> more = new ArrayList<>(best);
            more.add(other);
            best = worth(more) > worth(best) ? more : best;
        }
        slowdown = slowdown(best);
        return best;
    }

    @Override
    public double share(Candidate derived) {
        if (bestTable == null) {
            // The slow ones need the least to say something.
            return slowdown * (derived.isSlow() ? 1 : OUTSIDER_SHARE);
        }
        return slowdown * shareBeside(bestTable, derived);
    }

    private double shareBeside(Candidate best, Candidate other) {
        boolean isWeak = (double) best.estimates[0] < WEAK_BELOW * (double) context.lowerBound();
        if (other.equals(best)) {
            return isWeak && best.isSlow() ? HOPEFUL_SHARE : 1;
        }
        boolean isWeighed = other.estimates.length > 0;
        boolean isClose = isWeighed && mean(List.of(other)) >= CLOSE_FROM * mean(List.of(best));
        if (!other.isSlow()) {
            return isClose ? CLOSE_SHARE : isWeak ? LAST_RESORT_SHARE : OUTSIDER_SHARE;
        }
        if (!isWeighed && (best.isSlow() || best.isFlat())) {
            return 1;
        }
        return isClose ? HOPEFUL_SHARE : OUTSIDER_SHARE;
    }

    /** By what factor asking these slows the search. */
    private static double slowdown(List<Candidate> asked) {
        int work = asked.stream()
                .mapToInt(one -> one.heuristic().workPerEstimate())
                .sum();
        return 1 + (asked.size() - 1 + work) / WORK_PER_STORED;
    }

    private double worth(List<Candidate> asked) {
        return mean(asked) - risePerEFold * Math.log(slowdown(asked));
    }

    /** Of their greatest estimates. None counts as more than the start's, since a search hardly visits such states. */
    private static double mean(List<Candidate> asked) {
        double sum = 0;
        for (int sample = 0; sample < NEAR_SAMPLES; sample++) {
            double greatest = 0;
            for (Candidate one : asked) {
                long estimate = Math.min(one.estimates[sample], one.estimates[0]);
                double worth = one.isFlat() && !one.isSlow() ? WORTH_OF_FLAT : 1;
                greatest = Math.max(greatest, worth * (double) estimate);
            }
            sum += greatest;
        }
        return sum / NEAR_SAMPLES;
    }
}
