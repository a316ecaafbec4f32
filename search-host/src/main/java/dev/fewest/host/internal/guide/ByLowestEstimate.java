package dev.fewest.host.internal.guide;

import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * For candidates that are all quick to ask. The size of a search is set by a heuristic's lowest estimates and not by its
 * mean, so the one whose lowest is highest leads. The leader is paid all of the work and the others a share, which lets them
 * catch up, or exhaust a small goal side.
 */
final class ByLowestEstimate implements Weighing {
    /** By what factor a later candidate must beat an earlier one to lead: the earlier are cheaper to ask. */
    private static final double MARGIN = 1.2;

    private final Problem problem;
    private final SearchContext context;
    private final Map<Candidate, Double> shares = new HashMap<>();
    private double shareOfUnweighed;

    ByLowestEstimate(Problem problem, boolean hasOwn, SearchContext context) {
        this.problem = problem;
        this.context = context;
        shareOfUnweighed = hasOwn ? CLOSE_SHARE : 1;
    }

    @Override
    public double share(Candidate derived) {
        return shares.getOrDefault(derived, shareOfUnweighed);
    }

    @Override
    public List<Candidate> choose(List<Candidate> ready, double work) {
        Candidate leader = ready.get(0);
        if (ready.size() == 1) {
            if (!leader.isOwn && LayerGrowth.isFast(problem, context)) {
                shares.put(leader, 1.0);
                shareOfUnweighed = OUTSIDER_SHARE;
            }
            return ready;
        }
        for (Candidate other : ready) {
            leader = worth(other) > MARGIN * worth(leader) ? other : leader;
        }
        double farShare = problem.solvability(problem.start()).isSolvable() ? 0 : OUTSIDER_SHARE;
        List<Candidate> best = new ArrayList<>(List.of(leader));
        for (Candidate other : ready) {
            boolean isClose = worth(other) >= CLOSE_FROM * worth(leader);
            shares.put(other, other.equals(leader) ? 1 : isClose ? CLOSE_SHARE : farShare);
            if (helps(other.estimates, leader.estimates)) {
                best.add(other);
            }
        }
        return best;
    }

    private double worth(Candidate weighed) {
        return (double) weighed.lowest()
                * (weighed.isFlat() && !LayerGrowth.isFast(problem, context) ? WORTH_OF_FLAT : 1);
    }

    /** Whether it proves the start a dead end, or beats the leader on a third of the samples. */
    private static boolean helps(long[] estimates, long[] leader) {
        int wins = 0;
        for (int sample = 0; sample < estimates.length; sample++) {
            wins += estimates[sample] > leader[sample] ? 1 : 0;
        }
        return 3 * wins >= estimates.length || (estimates[0] == Estimator.DEAD_END && leader[0] != Estimator.DEAD_END);
    }
}
