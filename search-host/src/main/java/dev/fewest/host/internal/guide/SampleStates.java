package dev.fewest.host.internal.guide;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A few states on a random walk from the start, which is the first of them, on which heuristics are weighed. */
final class SampleStates {
    private static final int COUNT = 12;
    private static final int STEPS_BETWEEN = 3;

    private final List<int[]> states = new ArrayList<>();

    SampleStates(Problem problem) {
        SplittableRandom random = new SplittableRandom(1);
        Moves moves = new Moves(problem.rules());
        int[] state = problem.start();
        for (int step = 0; states.size() < COUNT; step++) {
            if (step % STEPS_BETWEEN == 0) {
                states.add(state);
            }
            int count = moves.from(state).size();
            state = count == 0
                    ? problem.start()
                    : moves.state(random.nextInt(count)).clone();
        }
    }

    long[] estimates(Estimator estimator) {
        return states.stream().mapToLong(estimator::estimate).toArray();
    }
}
