package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import java.util.Arrays;

/**
 * The tables of unit costs, put to use for heavy tiles. A table tells how many moves its tiles need beyond their
 * Manhattan distances, and each of those costs at least as much as its lightest tile.
 */
final class HeavyPatterns implements Estimator {
    private final PatternKernel lookUp;
    private final Target target;
    private final PatternView[] views;
    private final HeavyDistance distance;

    /** By group: its lightest tile. */
    private final int[] lightest;

    HeavyPatterns(PatternKernel lookUp, int groups) {
        this.lookUp = lookUp;
        target = lookUp.target;
        views = lookUp.views();
        distance = new HeavyDistance(target, true);
        lightest = new int[groups];
    }

    @Override
    public long estimate(int[] state) {
        lookUp.load(state);
        int detours = distance.detours(state);
        for (PatternView view : views) {
            detours = Math.max(detours, detours(view, state));
        }
        return (long) distance.manhattan(state) + detours;
    }

    private int detours(PatternView view, int[] state) {
        Arrays.fill(lightest, 0);
        int cost = 0;
        for (int tile = 1; tile < state.length; tile++) {
            int home = target.homes[tile];
            if (lightest[view.group(home)] == 0) {
                lightest[view.group(home)] = tile;
                cost += tile * PatternView.entry(view.placement(home));
            }
        }
        for (int cell = 0; cell < state.length; cell++) {
            if (state[cell] != 0) {
                int home = target.homes[state[cell]];
                cost -= lightest[view.group(home)] * target.grid.distance(cell, home);
            }
        }
        return cost;
    }
}
