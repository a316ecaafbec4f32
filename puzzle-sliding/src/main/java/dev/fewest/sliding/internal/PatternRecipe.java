package dev.fewest.sliding.internal;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import java.util.Arrays;

/** The table of one group of tiles, named by their homes, in the layout of {@link PatternIndex}. */
final class PatternRecipe implements TableRecipe {
    final Grid grid;
    final int blankHome;

    /** In order along the snake, so that the goal's order has rank 0. */
    final int[] homes;

    private final String key;

    PatternRecipe(Grid grid, int blankHome, int[] homes) {
        this.grid = grid;
        this.blankHome = blankHome;
        this.homes =
                Arrays.stream(homes).map(grid::snake).sorted().map(grid::snake).toArray();
        key = "sliding " + grid + ", blank at " + blankHome + ", tiles at " + Arrays.toString(homes);
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public int size() {
        int placements = 1;
        for (int tile = 0; tile < homes.length; tile++) {
            placements = Math.multiplyExact(placements, grid.cells - tile);
        }
        return placements;
    }

    @Override
    public void fill(byte[] table, Budget budget) {
        new PatternBuilder(this, table, budget).build();
    }
}
