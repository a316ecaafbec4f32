package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Arrays;

/**
 * The tables of unit costs, put to use for heavy tiles. A table tells how many moves its tiles need beyond their
 * Manhattan distances, and each of those costs at least as much as its lightest tile.
 */
final class HeavyPatterns implements Heuristic {
    private final Target target;
    private final PatternDatabases unit;

    HeavyPatterns(Target target, PatternDatabases unit) {
        this.target = target;
        this.unit = unit;
    }

    @Override
    public String name() {
        return unit.name();
    }

    @Override
    public long setupWork() {
        return unit.setupWork();
    }

    @Override
    public boolean isReady(Tables tables) {
        return unit.isReady(tables);
    }

    @Override
    public Estimator toGoal(Tables tables) {
        PatternKernel lookUp = new PatternKernel(target, unit.partition(), tables);
        PatternView[] views = lookUp.views();
        HeavyDistance distance = new HeavyDistance(target, true);
        int[] lightest = new int[unit.partition().groups.size()];
        return state -> {
            lookUp.load(state);
            int detours = distance.detours(state);
            for (PatternView view : views) {
                detours = Math.max(detours, detours(view, state, lightest));
            }
            return (long) distance.manhattan(state) + detours;
        };
    }

    private int detours(PatternView view, int[] state, int[] lightest) {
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
