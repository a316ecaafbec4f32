package dev.fewest.api.declared;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The states in which all of some conditions hold; a slot that none names is open. Immutable.
 *
 * <pre>{@code
 * Problem.builder(this, source, rules).start(start).goal(Goal.where(Condition.is(0, 3), Condition.same(1, 2)))
 * }</pre>
 */
public record Goal(List<Condition> conditions) {
    /** Copies the list. */
    public Goal {
        conditions = List.copyOf(conditions);
    }

    /** The states that pass all the conditions. */
    public static Goal where(Condition... conditions) {
        return new Goal(List.of(conditions));
    }

    /** The states that pass all the conditions. */
    public static Goal where(List<Condition> conditions) {
        return new Goal(conditions);
    }

    /** One state. */
    public static Goal of(int... state) {
        return new Goal(IntStream.range(0, state.length)
                .mapToObj(slot -> Condition.is(slot, state[slot]))
                .toList());
    }

    /** Whether all the conditions hold. */
    public boolean holds(int[] state) {
        for (int index = 0; index < conditions.size(); index++) {
            if (!conditions.get(index).holds(state)) {
                return false;
            }
        }
        return true;
    }

    /** All of the goal, on one line. */
    @Override
    public String toString() {
        return conditions.toString();
    }
}
