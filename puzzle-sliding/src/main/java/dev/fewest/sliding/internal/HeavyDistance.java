package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import java.util.Arrays;

/** Manhattan distance and linear conflicts where each step of a tile costs its number. One thread uses it. */
final class HeavyDistance implements Estimator {
    private final Target target;
    private final Grid grid;
    private final boolean conflicts;

    /** By place along a line: the weight of the heaviest tiles in order that end with the one whose home it is. */
    private final int[] heaviest;

    HeavyDistance(Target target, boolean conflicts) {
        this.target = target;
        this.conflicts = conflicts;
        grid = target.grid;
        heaviest = new int[Math.max(grid.rows, grid.columns)];
    }

    @Override
    public long estimate(int[] state) {
        return (long) manhattan(state) + (conflicts ? detours(state) : 0);
    }

    int manhattan(int[] state) {
        int sum = 0;
        for (int cell = 0; cell < state.length; cell++) {
            if (state[cell] != 0) {
                sum += state[cell] * grid.distance(cell, target.homes[state[cell]]);
            }
        }
        return sum;
    }

    /** Tiles that are out of order in their home line cannot all stay in it; one that leaves takes two more steps. */
    int detours(int[] state) {
        int weight = 0;
        for (int row = 0; row < grid.rows; row++) {
            weight += leavers(state, row * grid.columns, 1, grid.columns, grid.rowOf, grid.columnOf);
        }
        for (int column = 0; column < grid.columns; column++) {
            weight += leavers(state, column, grid.columns, grid.rows, grid.columnOf, grid.rowOf);
        }
        return 2 * weight;
    }

    /** The weight of a line's own tiles outside its heaviest rising subsequence. */
    private int leavers(int[] state, int first, int stride, int length, int[] lineOf, int[] placeOf) {
        Arrays.fill(heaviest, 0);
        int all = 0;
        int staying = 0;
        for (int index = 0; index < length; index++) {
            int tile = state[first + index * stride];
            if (tile != 0 && lineOf[target.homes[tile]] == lineOf[first]) {
                int place = placeOf[target.homes[tile]];
                int before = 0;
                for (int earlier = 0; earlier < place; earlier++) {
                    before = Math.max(before, heaviest[earlier]);
                }
                heaviest[place] = before + tile;
                staying = Math.max(staying, before + tile);
                all += tile;
            }
        }
        return all - staying;
    }
}
