package dev.fewest.tables.internal.derive;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Goal;
import dev.fewest.tables.internal.group.AllowedValues;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Lists the states of declared goals. */
final class GoalStates {
    private GoalStates() {}

    /** In rising order; empty if more than {@code most} vectors would have to be tried. Goals of one state each are all listed. */
    static Optional<List<int[]>> of(List<Goal> anyOf, Shape shape, int most) {
        Set<int[]> distinct = new TreeSet<>(Arrays::compare);
        for (Goal goal : anyOf) {
            AllowedValues allowed = new AllowedValues(shape, goal.conditions());
            long count = allowed.isContradictory() ? 0 : 1;
            for (int slot = 0; slot < shape.slots() && count <= most; slot++) {
                count *= allowed.leader(slot) == slot ? allowed.count(slot) : 1;
            }
            if (count > Math.max(1, most - distinct.size())) {
                return Optional.empty();
            }
            for (int rank = 0; rank < count; rank++) {
                int[] state = vector(allowed, shape.slots(), rank);
                if (shape.contains(state)) {
                    distinct.add(state);
                }
            }
        }
        return Optional.of(List.copyOf(distinct));
    }

    private static int[] vector(AllowedValues allowed, int slots, int rank) {
        int[] state = new int[slots];
        int rest = rank;
        for (int slot = 0; slot < slots; slot++) {
            if (allowed.leader(slot) == slot) {
                state[slot] = allowed.value(slot, rest % allowed.count(slot));
                rest /= allowed.count(slot);
            } else {
                state[slot] = state[allowed.leader(slot)];
            }
        }
        return state;
    }
}
