package dev.fewest.tables.internal.saturated;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The states for which sums are made and by which they are judged: a few of those that searches have asked about, since
 * that is where the estimates are too low, and ends of random walks until there are enough. Thread-safe.
 */
final class Samples {
    private static final int COUNT = 256;

    private final List<int[]> asked = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);

    /** The estimator, which now leaves ever fewer of its states here. For one thread. */
    Estimator watching(Estimator estimator) {
        return new Estimator() {
            private long calls;
            private long next = COUNT;

            @Override
            public long estimate(int[] state) {
                long estimate = estimator.estimate(state);
                if (++calls >= next && estimate != DEAD_END) {
                    next = calls + 1 + calls / COUNT;
                    keep(state.clone());
                }
                return estimate;
            }
        };
    }

    private synchronized void keep(int[] state) {
        if (asked.size() < COUNT) {
            asked.add(state);
        } else {
            asked.set(random.nextInt(COUNT), state);
        }
    }

    /** The start, and then states that the estimator does not know to be dead ends. A walk ends where it costs too much. */
    synchronized List<int[]> draw(Problem problem, Estimator estimator) {
        List<int[]> samples = new ArrayList<>(List.of(problem.start()));
        asked.stream()
                .filter(state -> estimator.estimate(state) != Estimator.DEAD_END)
                .forEach(samples::add);
        long reach = estimator.estimate(problem.start());
        Moves moves = new Moves(problem.quickRules());
        int[] state = problem.start();
        long cost = 0;
        for (int steps = 0; samples.size() < COUNT && steps < 4 * COUNT; steps++) {
            if (cost > reach || moves.from(state).size() == 0) {
                state = problem.start();
                cost = 0;
                continue;
            }
            int move = random.nextInt(moves.size());
            if (estimator.estimate(moves.state(move)) == Estimator.DEAD_END) {
                cost += moves.cost(move) / 2 + 1;
                continue;
            }
            state = moves.state(move).clone();
            cost += moves.cost(move);
            if (random.nextInt(3) == 0) {
                samples.add(state);
            }
        }
        return samples;
    }
}
