package dev.fewest.sliding.internal;

import dev.fewest.tables.internal.placement.Placements;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * How a goal's tiles are divided among tables. The board is first flipped so that the blank's home is towards the top
 * left, which lets all four corner goals share one set of tables.
 */
final class Partition {
    private static final long SMALL_ENTRIES = 6_500_000;
    private static final long LARGE_ENTRIES = 520_000_000;

    // The groups by cell, for a blank in the corner. Compact groups see the most conflicts, and one
    // that surrounds the blank's home also sees which tile must move last.
    private static final String SMALL_4X4 = ".aaa" + "aabb" + "acbb" + "ccbb";
    private static final String LARGE_4X4 = ".aaa" + "aaaa" + "bbbb" + "bbbb";
    private static final String SMALL_5X5 = ".abbb" + "aaabb" + "cccee" + "ccdee" + "dddde";
    private static final String LARGE_5X5 = ".abbb" + "aabbb" + "aaacc" + "dddcc" + "dddcc";

    private static final Map<Integer, Partition> KNOWN = new ConcurrentHashMap<>();

    final List<TileGroup> groups = new ArrayList<>();

    /** Each way of looking at the board, as a map from its cells to the tables' cells: direct, and perhaps mirrored. */
    final List<int[]> views = new ArrayList<>();

    private Partition(Grid grid, int blankHome, boolean large) {
        boolean flipRows = 2 * grid.rowOf[blankHome] >= grid.rows;
        boolean flipColumns = 2 * grid.columnOf[blankHome] >= grid.columns;
        int[] direct = new int[grid.cells];
        int[] mirrored = new int[grid.cells];
        for (int cell = 0; cell < grid.cells; cell++) {
            int row = flipRows ? grid.rows - 1 - grid.rowOf[cell] : grid.rowOf[cell];
            int column = flipColumns ? grid.columns - 1 - grid.columnOf[cell] : grid.columnOf[cell];
            direct[cell] = row * grid.columns + column;
            mirrored[cell] = column * grid.columns + row;
        }
        int blank = direct[blankHome];
        views.add(direct);
        // A mirror image is as far from the goal only if the mirror leaves the blank's home in place.
        if (grid.rows == grid.columns && mirrored[blankHome] == blank) {
            views.add(mirrored);
        }
        char[] names = groupNames(grid, large);
        names[0] = names[blank];
        names[blank] = '.';
        for (char name = 'a'; new String(names).indexOf(name) >= 0; name++) {
            char wanted = name;
            int[] homes = IntStream.range(0, grid.cells)
                    .filter(cell -> names[cell] == wanted)
                    .toArray();
            groups.add(new TileGroup(grid, blank, homes));
        }
    }

    static Partition of(Grid grid, int blankHome, boolean large) {
        // Every search asks whether the large tables are ready, so the key is cheap to make.
        int key = ((grid.rows << Byte.SIZE | grid.columns) << Byte.SIZE | blankHome) << 1 | (large ? 1 : 0);
        return KNOWN.computeIfAbsent(key, unused -> new Partition(grid, blankHome, large));
    }

    private static char[] groupNames(Grid grid, boolean large) {
        if (grid.rows == 4 && grid.columns == 4) {
            return (large ? LARGE_4X4 : SMALL_4X4).toCharArray();
        }
        if (grid.rows == 5 && grid.columns == 5) {
            return (large ? LARGE_5X5 : SMALL_5X5).toCharArray();
        }
        return strips(grid, mostTiles(grid.cells, large ? LARGE_ENTRIES : SMALL_ENTRIES));
    }

    /** Fills groups across the short side, from the blank's corner. */
    private static char[] strips(Grid grid, int tiles) {
        char[] groups = new char[grid.cells];
        for (int place = 1; place < grid.cells; place++) {
            int cell = grid.rows > grid.columns ? place : place % grid.rows * grid.columns + place / grid.rows;
            groups[cell] = (char) ('a' + (place - 1) / tiles);
        }
        return groups;
    }

    private static int mostTiles(int cells, long entries) {
        int tiles = 1;
        long placements = cells;
        while (tiles < Math.min(cells - 1, Placements.MOST_PIECES) && placements * (cells - tiles) <= entries) {
            placements *= cells - tiles;
            tiles++;
        }
        return tiles;
    }
}
