package dev.fewest.sliding.internal;

import java.nio.ByteBuffer;

/**
 * One way of looking a board up in a partition's tables, kept up to date move by move. For each group it holds a
 * placement: the set of places, the order of the tiles, and the table's entry for them, packed in a word.
 */
final class PatternView {
    private static final int ORDER_SHIFT = 32;
    private static final int ENTRY_SHIFT = 56;

    private final PatternIndex[] indexes;
    private final ByteBuffer[] tables;

    /** By cell of the board: its place along the tables' snake. */
    private final int[] placeOf;

    /** By place: the cell of the board. */
    private final int[] cellAt;

    /** By tile: its group, and its number within the group. */
    private final int[] groupOf;

    private final int[] memberOf;
    private final long[] placements;
    private final int[] unseenMembers;

    PatternView(Grid grid, int[] tableCells, Partition partition, PatternIndex[] indexes, ByteBuffer[] tables) {
        this.indexes = indexes;
        this.tables = tables;
        placeOf = new int[grid.cells];
        cellAt = new int[grid.cells];
        for (int cell = 0; cell < grid.cells; cell++) {
            placeOf[cell] = grid.snake(tableCells[cell]);
            cellAt[placeOf[cell]] = cell;
        }
        groupOf = new int[grid.cells];
        memberOf = new int[grid.cells];
        for (int group = 0; group < tables.length; group++) {
            int[] homes = partition.recipes.get(group).homes;
            for (int member = 0; member < homes.length; member++) {
                int tile = cellAt[grid.snake(homes[member])];
                groupOf[tile] = group;
                memberOf[tile] = member;
            }
        }
        placements = new long[tables.length];
        unseenMembers = new int[tables.length];
    }

    static int entry(long placement) {
        return (int) (placement >>> ENTRY_SHIFT);
    }

    /** Looks up a whole board, and returns the sum. */
    int load(int[] board, int blank) {
        for (int group = 0; group < tables.length; group++) {
            placements[group] = 0;
            unseenMembers[group] = (1 << indexes[group].tiles) - 1;
        }
        for (int place = 0; place < cellAt.length; place++) {
            if (cellAt[place] != blank) {
                int tile = board[cellAt[place]];
                int group = groupOf[tile];
                int unseen = unseenMembers[group];
                long order = (placements[group] >>> ORDER_SHIFT) * Integer.bitCount(unseen)
                        + PatternIndex.position(unseen, memberOf[tile]);
                placements[group] = (order << ORDER_SHIFT) | (int) placements[group] | (1L << place);
                unseenMembers[group] = unseen ^ (1 << memberOf[tile]);
            }
        }
        int sum = 0;
        for (int group = 0; group < tables.length; group++) {
            placements[group] = lookUp(group, (int) placements[group], (int) (placements[group] >>> ORDER_SHIFT));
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
        PatternIndex index = indexes[group];
        int from = placeOf[fromCell];
        int to = placeOf[toCell];
        int set = (int) placements[group];
        int order = (char) (placements[group] >>> ORDER_SHIFT);
        int newSet = set ^ (1 << from) ^ (1 << to);
        int before = PatternIndex.position(set, from);
        int after = PatternIndex.position(newSet, to);
        return lookUp(group, newSet, before == after ? order : index.shifts[index.shiftOffset(before, after) + order]);
    }

    private long lookUp(int group, int set, int order) {
        PatternIndex index = indexes[group];
        long entry = tables[group].get(index.setRank(set) * index.orders + order);
        return (entry << ENTRY_SHIFT) | ((long) order << ORDER_SHIFT) | set;
    }
}
