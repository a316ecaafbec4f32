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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A problem's goals: always a test, and where they were given so, states or conditions too. */
final class Goals {
    private static final int MOST_LISTED = 10_000;

    final Predicate<int[]> test;
    private @Nullable List<Goal> conditions;
    private @Nullable List<int[]> states;

    /** Present until the states of the conditions have been listed, or found too many. */
    private @Nullable Shape unlisted;

    private Goals(Predicate<int[]> test) {
        this.test = test;
    }

    static Goals tested(Predicate<int[]> test) {
        return new Goals(test);
    }

    static Goals listed(List<int[]> states) {
        Set<int[]> distinct = new TreeSet<>(Arrays::compare);
        distinct.addAll(copyOf(states));
        int[] only = distinct.size() == 1 ? distinct.iterator().next() : null;
        Goals goals = new Goals(only == null ? distinct::contains : state -> Arrays.equals(state, only));
        goals.states = List.copyOf(distinct);
        return goals;
    }

    static Goals declared(List<Goal> anyOf, Shape shape) {
        for (Goal goal : anyOf) {
            for (Condition condition : goal.conditions()) {
                if (!condition.fits(shape)) {
                    throw new IllegalArgumentException("a goal tests " + condition + ", which does not fit " + shape);
                }
            }
        }
        Goal[] alternatives = anyOf.toArray(new Goal[0]);
        Goals goals = new Goals(state -> {
            for (Goal goal : alternatives) {
                if (goal.holds(state)) {
                    return true;
                }
            }
            return false;
        });
        goals.conditions = List.of(alternatives);
        goals.unlisted = shape;
        return goals;
    }

    synchronized Optional<List<Goal>> conditions() {
        if (conditions == null && states != null) {
            conditions = states.stream().map(Goal::of).toList();
        }
        return Optional.ofNullable(conditions);
    }

    /** Copies of the states, unless there are too many. */
    synchronized Optional<List<int[]>> states() {
        if (unlisted != null && conditions != null) {
            states = Derivation.states(conditions, unlisted, MOST_LISTED).orElse(null);
            unlisted = null;
        }
        return states == null ? Optional.empty() : Optional.of(copyOf(states));
    }

    private static List<int[]> copyOf(List<int[]> states) {
        return states.stream().map(int[]::clone).collect(Collectors.toCollection(ArrayList::new));
    }
}
