package dev.fewest.engines.internal.space;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Weighs a search's heuristics on states near its start: which to use, and which to grow. The size of a search is set by
 * a heuristic's lowest estimates and not by its mean, so the one whose lowest is highest leads. The leader is paid all of
 * the work and the others a share, which lets them catch up, or exhaust a small goal side.
 */
final class Portfolio {
    private static final Heuristic NONE = Heuristic.consistent("none", state -> 0);

    private static final int SAMPLES = 12;
    private static final int STEPS_BETWEEN = 3;
    /** By what factor a later heuristic must beat an earlier one to lead: the earlier are cheaper to ask. */
    private static final double MARGIN = 1.2;
    /** Where layers grow slowly, an estimate that is the same all around the start saves little. */
    private static final double WORTH_OF_FLAT = 0.25;

    private static final double CONTENDS_FROM = 0.6;
    private static final double CONTENDER_SHARE = 1.0 / 10;
    private static final double OUTSIDER_SHARE = 1.0 / 64;

    private final Problem problem;
    private final SearchContext context;
    private final List<Heuristic> members = new ArrayList<>();
    private final int firstDerived;
    private final double[] shares;
    private final List<int[]> samples = new ArrayList<>();
    private @Nullable Heuristic best;
    private String verdict = "";

    Portfolio(Problem problem, @Nullable Heuristic own, List<Heuristic> derived, SearchContext context) {
        this.problem = problem;
        this.context = context;
        if (own != null) {
            members.add(own);
        }
        firstDerived = members.size();
        members.addAll(derived);
        shares = new double[members.size()];
        for (int index = 0; index < shares.length; index++) {
            shares[index] = own == null ? 1 : CONTENDER_SHARE;
            members.get(index).grow(context.tables(), 0);
        }
    }

    boolean isEmpty() {
        return members.isEmpty();
    }

    boolean isDerived() {
        return firstDerived == 0;
    }

    void replaceOwn(Heuristic stronger) {
        members.set(0, stronger);
        best = null;
    }

    /** Asked only once a table exists, as it takes a short search to tell. */
    private boolean isBushy() {
        return History.of(problem, context).isBushy();
    }

    /** Returns whether that made {@link #best} stronger. */
    boolean pay(long work) {
        Heuristic before = best();
        boolean bestGrew = false;
        for (int index = 0; index < shares.length; index++) {
            if (members.get(index).grow(context.tables(), (long) ((double) work * shares[index]))) {
                bestGrew |= members.get(index) == before;
                best = null;
            }
        }
        return best() != before || bestGrew;
    }

    Heuristic best() {
        if (best == null) {
            List<Integer> ready = new ArrayList<>();
            for (int index = 0; index < members.size(); index++) {
                if (index < firstDerived || members.get(index).isReady(context.tables())) {
                    ready.add(index);
                }
            }
            if (isDerived() && ready.size() == 1 && members.size() > 1 && isBushy()) {
                Arrays.fill(shares, OUTSIDER_SHARE);
                shares[ready.get(0)] = 1;
            }
            best = ready.isEmpty() ? NONE : ready.size() == 1 ? members.get(ready.get(0)) : weigh(ready);
        }
        return best;
    }

    private Heuristic weigh(List<Integer> ready) {
        long[][] estimates = new long[members.size()][];
        long[] lowest = new long[members.size()];
        int leader = ready.get(0);
        double[] worth = new double[members.size()];
        for (int index : ready) {
            estimates[index] = estimates(members.get(index));
            lowest[index] = Arrays.stream(estimates[index]).min().orElseThrow();
            boolean isFlat = index >= firstDerived
                    && lowest[index] == Arrays.stream(estimates[index]).max().orElseThrow();
            worth[index] = (double) lowest[index] * (isFlat && !isBushy() ? WORTH_OF_FLAT : 1);
            leader = worth[index] > MARGIN * worth[leader] ? index : leader;
        }
        boolean mayBeUnsolvable = !problem.solvability(problem.start()).isSolvable();
        Heuristic chosen = members.get(leader);
        StringBuilder lows = new StringBuilder();
        for (int index : ready) {
            boolean contends = worth[index] >= CONTENDS_FROM * worth[leader];
            shares[index] = index == leader ? 1 : contends ? CONTENDER_SHARE : mayBeUnsolvable ? OUTSIDER_SHARE : 0;
            if (helps(estimates[index], estimates[leader])) {
                chosen = new Greatest(chosen, members.get(index));
            }
            lows.append(lows.isEmpty() ? "" : ", ")
                    .append(members.get(index).name())
                    .append(' ');
            lows.append(
                    lowest[index] == Estimator.DEAD_END
                            ? "no way"
                            : problem.costScale().print(lowest[index]));
        }
        if (!verdict.equals(chosen.name())) {
            verdict = chosen.name();
            context.explain("estimates by " + verdict + "; the lowest on sampled states: " + lows);
        }
        return chosen;
    }

    /** Whether it proves the start a dead end, or beats the leader on a third of the samples. */
    private static boolean helps(long[] estimates, long[] leader) {
        int wins = 0;
        for (int sample = 0; sample < estimates.length; sample++) {
            wins += estimates[sample] > leader[sample] ? 1 : 0;
        }
        return 3 * wins >= estimates.length || (estimates[0] == Estimator.DEAD_END && leader[0] != Estimator.DEAD_END);
    }

    private long[] estimates(Heuristic heuristic) {
        if (samples.isEmpty()) {
            walk();
        }
        Estimator estimator = heuristic.toGoal(context.tables());
        long[] estimates = new long[samples.size()];
        for (int sample = 0; sample < estimates.length; sample++) {
            estimates[sample] = Guidance.estimate(estimator, samples.get(sample));
        }
        return estimates;
    }

    /** The start is the first sample. */
    private void walk() {
        SplittableRandom random = new SplittableRandom(1);
        Moves moves = new Moves(problem.rules());
        int[] state = problem.start();
        for (int step = 0; samples.size() < SAMPLES; step++) {
            if (step % STEPS_BETWEEN == 0) {
                samples.add(state);
            }
            int count = moves.from(state).size();
            state = count == 0
                    ? problem.start()
                    : moves.state(random.nextInt(count)).clone();
        }
    }
}
