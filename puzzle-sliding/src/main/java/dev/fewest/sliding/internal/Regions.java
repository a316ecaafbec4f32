package dev.fewest.sliding.internal;

import java.util.Arrays;

/**
 * Every set of places that a pattern's tiles can occupy, and the regions into which each set cuts the other places. The
 * blank roams its region for free, so a region, with an order of the tiles, is a node of the pattern's search.
 *
 * <p>Sets of places are bit masks along the snake.
 */
final class Regions {
    /** By place: the places next to it. */
    final int[] adjacent;

    /** By the rank of a set. */
    final int[] sets;

    /** By the rank of a set: the number of its first region. One more entry ends the last set's. */
    final int[] first;

    private int[] regions;

    Regions(Grid grid, PatternIndex index) {
        adjacent = new int[grid.cells];
        for (int step = 0; step < grid.neighbours.length; step++) {
            if (grid.neighbours[step] != Grid.EDGE) {
                adjacent[grid.snake(step / Grid.MOVES)] |= 1 << grid.snake(grid.neighbours[step]);
            }
        }
        sets = new int[index.sets];
        first = new int[index.sets + 1];
        regions = new int[2 * index.sets];
        int set = (1 << index.tiles) - 1;
        for (int rank = 0; rank < sets.length; rank++) {
            sets[rank] = set;
            first[rank + 1] = addRegions(first[rank], ~set & ((1 << grid.cells) - 1));
            // The next larger number with as many bits set.
            int carried = set + Integer.lowestOneBit(set);
            set = carried | ((set ^ carried) >>> 2 >>> Integer.numberOfTrailingZeros(set));
        }
    }

    int count() {
        return first[sets.length];
    }

    int places(int region) {
        return regions[region];
    }

    /** The region of a set that holds a free place. */
    int containing(int setRank, int place) {
        int region = first[setRank];
        while ((regions[region] >>> place & 1) == 0) {
            region++;
        }
        return region;
    }

    private int addRegions(int firstRegion, int free) {
        int next = firstRegion;
        for (int rest = free; rest != 0; next++) {
            int region = 0;
            for (int edge = Integer.lowestOneBit(rest); edge != 0; edge &= ~region) {
                region |= Integer.lowestOneBit(edge);
                edge |= adjacent[Integer.numberOfTrailingZeros(edge)] & rest;
            }
            if (next == regions.length) {
                regions = Arrays.copyOf(regions, 2 * next);
            }
            regions[next] = region;
            rest &= ~region;
        }
        return next;
    }
}
