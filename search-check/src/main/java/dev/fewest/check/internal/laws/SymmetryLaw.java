package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A state and its canonical twin must be alike in all that a search can see. */
final class SymmetryLaw {
    private static final int MOST_STATES = 40_000;

    private final Trial trial;
    private final Problem problem;
    private final UnaryOperator<int[]> canonical;
    private final Moves moves;

    private SymmetryLaw(Trial trial, UnaryOperator<int[]> canonical) {
        this.trial = trial;
        this.canonical = canonical;
        problem = trial.problem();
        moves = new Moves(problem.rules());
    }

    static void check(Trial trial) {
        trial.problem().canonical().ifPresent(canonical -> new SymmetryLaw(trial, canonical).check());
    }

    private void check() {
        if (trial.each(Law.SYMMETRY, trial.sample(trial.subjects(), MOST_STATES), (number, state) -> compare(state))) {
            ThreadLaw.check(trial, "the canonical twin", () -> state -> Arrays.hashCode(twinOf(state)));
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
                () -> "only one of it and its twin " + trial.print(twin) + " is a goal");
        pairOff(state, twin, moves::from, "move to");
        if (!problem.isReversible()) {
            problem.predecessors()
                    .ifPresent(before -> pairOff(state, twin, each -> moves.into(each, before), "move from"));
        }
    }

    private void pairOff(int[] state, int[] twin, Function<int[], Moves> neighbours, String way) {
        Map<StateKey, Long> own = twinsOf(neighbours.apply(state));
        Map<StateKey, Long> other = twinsOf(neighbours.apply(twin));
        for (int[] side : new int[][] {state, twin}) {
            Moves list = neighbours.apply(side);
            for (int index = 0; !own.equals(other) && index < list.size(); index++) {
                StateKey key = new StateKey(twinOf(list.state(index)));
                if (!own.getOrDefault(key, -1L).equals(other.getOrDefault(key, -1L))) {
                    throw new Broken("its twin is " + trial.print(twin) + ", but only " + trial.print(side) + " has a "
                            + way + " " + trial.print(list.state(index)) + ", or its like, for " + list.cost(index));
                }
            }
        }
    }

    /** The least cost to the twin of each neighbour. */
    private Map<StateKey, Long> twinsOf(Moves list) {
        Map<StateKey, Long> costs = new HashMap<>();
        for (int index = 0; index < list.size(); index++) {
            costs.merge(new StateKey(twinOf(list.state(index))), list.cost(index), Math::min);
        }
        return costs;
    }

    private int[] twinOf(int[] state) {
        return canonical.apply(state.clone()).clone();
    }
}
