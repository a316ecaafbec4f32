package dev.fewest.api.declared;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The states in which all of some conditions hold; a slot that none names is open. Immutable.
 *
 * <pre>{@code
 * Problem.builder(this, source, rules).start(start).goal(Goal.where(Condition.is(0, 3), Condition.same(1, 2)))
 * }</pre>
 */
public final class Goal {
    private final Condition[] conditions;

    private Goal(Condition[] conditions) {
        this.conditions = conditions;
    }

    /** The states that pass all the conditions. */
    public static Goal where(Condition... conditions) {
        return new Goal(conditions.clone());
    }

    /** The states that pass all the conditions. */
    public static Goal where(List<Condition> conditions) {
        return new Goal(conditions.toArray(new Condition[0]));
    }

    /** One state. */
    public static Goal of(int... state) {
        Condition[] conditions = new Condition[state.length];
        Arrays.setAll(conditions, slot -> Condition.is(slot, state[slot]));
        return new Goal(conditions);
    }

    /** The conditions. */
    public List<Condition> conditions() {
        return List.of(conditions);
    }

    /** Whether all the conditions hold. */
    public boolean holds(int[] state) {
        return Condition.allHold(conditions, state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Goal that && Arrays.equals(conditions, that.conditions);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(conditions);
    }

    /** All of the goal, on one line. */
    @Override
    public String toString() {
        return Arrays.toString(conditions);
    }
}
