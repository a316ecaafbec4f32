package dev.fewest.check.internal.laws;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.StateKey;
import dev.fewest.check.internal.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Looks beyond the states that an example reaches: around its goals and its other states, and over its whole shape. Such
 * a vector may be no state at all, so it counts only where the puzzle reads it as an instance.
 */
final class NearbyInstances {
    private static final int ORDINARY = 6;
    private static final int SUSPECTS = 3;
    private static final int LISTED = 100;
    private static final long NANOS = 700_000_000;

    private NearbyInstances() {}

    /**
     * A few such instances, and those of many more on which a short search belies an estimate or a proof.
     *
     * @param heuristics those to doubt on a problem
     */
    static List<Problem> of(
            Problem example,
            int tries,
            Function<Problem, List<Heuristic>> heuristics,
            SearchContext context,
            Random random) {
        StateGraph around = StateGraph.connected(example, Trial.BRIEF);
        int[] goals = IntStream.range(0, around.size()).filter(around::isGoal).toArray();
        Shape shape = example.rules().shape();
        Set<StateKey> seen = new HashSet<>(Set.of(new StateKey(example.start())));
        List<Problem> ordinary = new ArrayList<>();
        List<Problem> suspects = new ArrayList<>();
        long began = System.nanoTime();
        for (int turn = 0;
                turn < tries && suspects.size() < SUSPECTS && (turn < LISTED || System.nanoTime() - began < NANOS);
                turn++) {
            context.checkpoint();
            int near = turn % 3 == 0 && goals.length > 0
                    ? goals[random.nextInt(goals.length)]
                    : random.nextInt(around.size());
            int[] vector = turn % 3 == 2
                    ? Vectors.random(shape, random)
                    : changed(around.state(near), Math.min(turn / 3, 1 + turn % 4), shape, random);
            Optional<Problem> read = seen.add(new StateKey(vector)) ? read(example, vector) : Optional.empty();
            if (read.isPresent() && isSuspect(read.get(), heuristics, context)) {
                suspects.add(read.get());
            } else if (ordinary.size() < Math.min(ORDINARY, tries / LISTED)) {
                read.ifPresent(ordinary::add);
            }
        }
        suspects.addAll(ordinary);
        return suspects;
    }

    /** Exchanges keep the count of each value, on which many puzzles insist. */
    private static int[] changed(int[] state, int changes, Shape shape, Random random) {
        boolean exchange = shape.isPermutation() || random.nextBoolean();
        for (int left = changes; left > 0; left--) {
            int slot = random.nextInt(state.length);
            int other = random.nextInt(state.length);
            int value = state[slot];
            state[slot] = exchange ? state[other] : random.nextInt(shape.size(slot));
            state[other] = exchange ? value : state[other];
        }
        return state;
    }

    private static Optional<Problem> read(Problem example, int[] vector) {
        try {
            Problem problem = example.puzzle().parse(example.startingAt(vector).source());
            boolean valid =
                    example.validStates().map(test -> test.test(vector.clone())).orElse(true);
            return Optional.of(problem).filter(same -> valid && Arrays.equals(problem.start(), vector));
        } catch (RuntimeException noState) {
            return Optional.empty();
        }
    }

    private static boolean isSuspect(
            Problem problem, Function<Problem, List<Heuristic>> heuristics, SearchContext context) {
        try {
            List<Estimator> estimators = heuristics.apply(problem).stream()
                    .filter(heuristic -> heuristic.setupWork() == 0)
                    .map(heuristic -> heuristic.toGoal(context.tables()))
                    .toList();
            Solvability said = problem.solvability(problem.start());
            StateGraph space = StateGraph.reachable(problem, LISTED);
            if (!space.reachesGoal(0)) {
                return said.isSolvable() && space.isSettled(0);
            }
            return IntStream.range(0, space.size())
                    .filter(space::reachesGoal)
                    .anyMatch(state -> problem.solvability(space.state(state))
                                    .whyUnsolvable()
                                    .isPresent()
                            || estimators.stream()
                                    .anyMatch(each -> each.estimate(space.state(state)) > space.toGoal(state)));
        } catch (RuntimeException forTheLawsToReport) {
            return true;
        }
    }
}
