package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Twins;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Vectors;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A state and its canonical twin must be alike in all that a search can see. */
final class SymmetryLaw {
    private static final int MOST_STATES = 20_000;
    private static final int IMAGES_OF_A_GOAL = 32;

    private final Trial trial;
    private final Problem problem;
    private final UnaryOperator<int[]> canonical;
    private final Moves moves;

    SymmetryLaw(Trial trial, UnaryOperator<int[]> canonical) {
        this.trial = trial;
        this.canonical = canonical;
        problem = trial.problem;
        moves = new Moves(problem.rules());
    }

    static void check(Trial trial) {
        trial.problem.canonical().ifPresent(canonical -> {
            SymmetryLaw law = new SymmetryLaw(trial, canonical);
            trial.each(Law.SYMMETRY, trial.sample(trial.subjects, MOST_STATES), (number, state) -> law.at(state));
        });
    }

    /** A state that is its own twin shows nothing, so where {@link Twins} can name its images, they are tried too. */
    void at(int[] state) {
        compare(state);
        for (int left = problem.isGoal(state) ? IMAGES_OF_A_GOAL : 1; canonical instanceof Twins && left > 0; left--) {
            // What sorts a random permutation is a random one of the symmetries.
            int[] labels = Vectors.random(Shape.permutation(state.length), trial.random);
            int[] byLabel = new int[state.length];
            IntStream.range(0, state.length).forEach(slot -> byLabel[labels[slot]] = state[slot]);
            int[] image =
                    IntStream.of(twinOf(labels)).map(label -> byLabel[label]).toArray();
            if (problem.rules().shape().contains(image)) {
                compare(image);
            }
        }
    }

    private void compare(int[] state) {
        int[] twin = twinOf(state);
        require(
                problem.rules().shape().contains(twin),
                () -> "its twin " + Arrays.toString(twin) + " is outside the shape");
        if (Arrays.equals(twin, state)) {
            return;
        }
        require(
                Arrays.equals(twinOf(twin), twin),
                () -> "its twin " + trial.print(twin) + " has another, " + trial.print(twinOf(twin)));
        require(
                problem.isGoal(state) == problem.isGoal(twin),
                () -> "only one of " + trial.print(state) + " and its twin " + trial.print(twin) + " is a goal");
        pairOff(state, twin, moves::from, "to");
        if (!problem.isReversible()) {
            problem.predecessors().ifPresent(before -> pairOff(state, twin, each -> moves.into(each, before), "from"));
        }
    }

    private void pairOff(int[] state, int[] twin, Function<int[], Moves> neighbours, String way) {
        Map<IntBuffer, Long> own = twinsOf(neighbours.apply(state));
        Map<IntBuffer, Long> other = twinsOf(neighbours.apply(twin));
        for (Map<IntBuffer, Long> side : List.of(own, other)) {
            side.forEach((end, cost) -> require(
                    Objects.equals(own.get(end), other.get(end)),
                    () -> "only one of " + trial.print(state) + " and its twin " + trial.print(twin) + " has a move "
                            + way + " " + trial.print(end.array()) + ", or its like, for " + cost));
        }
    }

    /** The least cost to the twin of each neighbour. */
    private Map<IntBuffer, Long> twinsOf(Moves list) {
        Map<IntBuffer, Long> costs = new HashMap<>();
        for (int index = 0; index < list.size(); index++) {
            costs.merge(IntBuffer.wrap(twinOf(list.state(index))), list.cost(index), Math::min);
        }
        return costs;
    }

    private int[] twinOf(int[] state) {
        return canonical.apply(state.clone()).clone();
    }
}
