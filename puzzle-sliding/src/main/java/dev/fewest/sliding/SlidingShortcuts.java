package dev.fewest.sliding;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;

/** Adds all that makes a search faster and is no part of the rules. */
final class SlidingShortcuts {
    private SlidingShortcuts() {}

    static void addTo(Problem.Builder builder, SlidingRules rules, int[] goal) {
        int[] home = new int[goal.length];
        for (int cell = 0; cell < goal.length; cell++) {
            home[goal[cell]] = cell;
        }
        builder.heuristic(Heuristic.consistent("manhattan", state -> {
            int sum = 0;
            for (int cell = 0; cell < state.length; cell++) {
                sum += state[cell] == 0 ? 0 : rules.steps(cell, home[state[cell]]);
            }
            return sum;
        }));
    }
}
