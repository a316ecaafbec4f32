package dev.fewest.engines.internal.space;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Goal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A guess at how far a state is from a goal, for any rules: the number of slots that differ from one. Where the goal is only a
 * test, it is the number that differ from their neighbours, since goals tend to be tidy. It is no bound of any kind.
 */
public final class Disorder {
    private static final int OPEN = -1;

    /** The value that the goal wants in each slot, or {@link #OPEN}; null if the goal is only a test. */
    private final int @Nullable [] goal;

    private final int openSlots;

    public Disorder(Problem problem) {
        Optional<Goal> first =
                problem.declaredGoals().flatMap(goals -> goals.stream().findFirst());
        int[] wanted = new int[problem.rules().shape().slots()];
        Arrays.fill(wanted, OPEN);
        for (Condition condition : first.map(Goal::conditions).orElse(List.of())) {
            if (condition.kind() == Condition.Kind.IS) {
                wanted[condition.slot()] = condition.operand();
            }
        }
        openSlots = (int) Arrays.stream(wanted).filter(value -> value == OPEN).count();
        goal = openSlots < wanted.length ? wanted : null;
    }

    /** From 0 to the number of slots. */
    public int of(int[] state) {
        if (goal == null) {
            return unlikeNeighbours(state);
        }
        int differing = 0;
        for (int slot = 0; slot < goal.length; slot++) {
            differing += oneIfDifferent(state[slot], goal[slot]);
        }
        return differing - openSlots;
    }

    private static int unlikeNeighbours(int[] state) {
        int changes = 0;
        for (int slot = 1; slot < state.length; slot++) {
            changes += oneIfDifferent(state[slot], state[slot - 1]);
        }
        return changes;
    }

    /** Without a branch, which could not be predicted. */
    private static int oneIfDifferent(int one, int other) {
        int difference = one ^ other;
        return (difference | -difference) >>> (Integer.SIZE - 1);
    }
}
