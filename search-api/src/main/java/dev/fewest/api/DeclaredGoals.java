package dev.fewest.api;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A problem's goals as conditions: their test, and their states, which are listed when first asked for. */
final class DeclaredGoals implements Predicate<int[]> {
    private static final int MOST_LISTED = 10_000;

    private final Goal[] anyOf;
    private final Shape shape;
    private boolean tried;
    private @Nullable List<int[]> listed;

    DeclaredGoals(List<Goal> anyOf, Shape shape) {
        this.anyOf = anyOf.toArray(new Goal[0]);
        this.shape = shape;
        for (Goal goal : anyOf) {
            for (Condition condition : goal.conditions()) {
                if (!condition.fits(shape)) {
                    throw new IllegalArgumentException("a goal tests " + condition + ", which does not fit " + shape);
                }
            }
        }
    }

    List<Goal> anyOf() {
        return List.of(anyOf);
    }

    @Override
    public boolean test(int[] state) {
        for (Goal goal : anyOf) {
            if (goal.holds(state)) {
                return true;
            }
        }
        return false;
    }

    /** Null if there are too many. */
    synchronized @Nullable List<int[]> listed() {
        if (!tried) {
            listed = list();
            tried = true;
        }
        return listed;
    }

    private @Nullable List<int[]> list() {
        Set<int[]> distinct = new TreeSet<>(Arrays::compare);
        for (Goal goal : anyOf) {
            Optional<List<int[]>> states = goal.states(shape, Math.max(1, MOST_LISTED - distinct.size()));
            if (states.isEmpty()) {
                return null;
            }
            distinct.addAll(states.get());
        }
        return new ArrayList<>(distinct);
    }
}
