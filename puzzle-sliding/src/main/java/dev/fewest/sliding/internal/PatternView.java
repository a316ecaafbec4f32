package dev.fewest.sliding.internal;

import dev.fewest.tables.internal.placement.Orders;
import dev.fewest.tables.internal.placement.Placements;
import java.nio.ByteBuffer;

/**
 * One way of looking a board up in a partition's tables, kept up to date move by move. For each group it holds a
 * placement: the set of places, the order of the tiles, and the table's entry for them, packed in a word.
 */
final class PatternView {
    private static final int ORDER_SHIFT = 32;
    private static final int ENTRY_SHIFT = 56;

    private final Placements[] indexes;
    private final Orders[] orders;
    private final ByteBuffer[] tables;

    /** By cell of the board: its place along the tables' snake. */
    private final int[] placeOf;

    /** By tile: its group. */
    private final int[] groupOf;

    /** By group: its tiles, in the order of its table's pieces. */
    private final int[][] members;

    private final long[] placements;
    private final int[] placeOfTile;

    PatternView(Grid grid, int[] tableCells, Partition partition, Orders[] orders, ByteBuffer[] tables) {
        this.orders = orders;
        this.tables = tables;
        placeOf = new int[grid.cells];
        int[] cellOf = new int[grid.cells];
        for (int cell = 0; cell < grid.cells; cell++) {
            placeOf[cell] = grid.snake(tableCells[cell]);
            cellOf[tableCells[cell]] = cell;
        }
        groupOf = new int[grid.cells];
        members = new int[tables.length][];
        indexes = new Placements[tables.length];
        for (int group = 0; group < tables.length; group++) {
            indexes[group] = partition.groups.get(group).recipe.placements();
            members[group] = partition.groups.get(group).homes.clone();
            for (int member = 0; member < members[group].length; member++) {
                members[group][member] = cellOf[members[group][member]];
                groupOf[members[group][member]] = group;
            }
        }
        placements = new long[tables.length];
        placeOfTile = new int[grid.cells];
    }

    static int entry(long placement) {
        return (int) (placement >>> ENTRY_SHIFT);
    }

    /** Looks up a whole board, and returns the sum. */
    int load(int[] board, int blank) {
        for (int cell = 0; cell < placeOf.length; cell++) {
            if (cell != blank) {
                placeOfTile[board[cell]] = placeOf[cell];
            }
        }
        int sum = 0;
        for (int group = 0; group < tables.length; group++) {
            int set = 0;
            int order = 0;
            for (int tile : members[group]) {
                order = Placements.orderWith(order, set, placeOfTile[tile]);
                set |= 1 << placeOfTile[tile];
            }
            placements[group] = lookUp(group, set, order);
            sum += entry(placements[group]);
        }
        return sum;
    }

    int group(int tile) {
        return groupOf[tile];
    }

    /** The placement of the tile's group. */
    long placement(int tile) {
        return placements[groupOf[tile]];
    }

    void setPlacement(int tile, long placement) {
        placements[groupOf[tile]] = placement;
    }

    /** The placement of the tile's group after the tile slides. */
    long moved(int tile, int fromCell, int toCell) {
        int group = groupOf[tile];
        int from = placeOf[fromCell];
        int to = placeOf[toCell];
        int set = (int) placements[group];
        int order = (char) (placements[group] >>> ORDER_SHIFT);
        int newSet = set ^ (1 << from) ^ (1 << to);
        int before = Placements.position(set, from);
        int after = Placements.position(newSet, to);
        return lookUp(group, newSet, orders[group].shifted(order, before, after));
    }

    private long lookUp(int group, int set, int order) {
        long entry = tables[group].get(indexes[group].index(set, order));
        return (entry << ENTRY_SHIFT) | ((long) order << ORDER_SHIFT) | set;
    }
}
