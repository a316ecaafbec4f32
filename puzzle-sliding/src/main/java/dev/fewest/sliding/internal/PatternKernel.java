package dev.fewest.sliding.internal;

import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.placement.Orders;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sums a partition's tables, and takes the larger of the sums for the board and for its mirror image. */
final class PatternKernel extends BoardKernel {
    private final PatternView direct;
    private final @Nullable PatternView mirrored;
    private int directSum;
    private int mirroredSum;

    /** The two placements that each move replaced, since reading a table again would be a cache miss. */
    private long[] replaced = new long[2];

    private int replacedCount;

    PatternKernel(Target target, Partition partition, Tables cache) {
        super(target);
        Grid grid = target.grid;
        int groups = partition.groups.size();
        Orders[] orders = new Orders[groups];
        ByteBuffer[] tables = new ByteBuffer[groups];
        for (int group = 0; group < groups; group++) {
            int tiles = partition.groups.get(group).homes.length;
            tables[group] = cache.get(partition.groups.get(group).recipe);
            orders[group] = cache.shared(List.of(Orders.class, tiles), Orders.class, () -> new Orders(tiles));
        }
        direct = new PatternView(grid, partition.views.get(0), partition, orders, tables);
        mirrored = partition.views.size() > 1
                ? new PatternView(grid, partition.views.get(1), partition, orders, tables)
                : null;
    }

    PatternView[] views() {
        return mirrored == null ? new PatternView[] {direct} : new PatternView[] {direct, mirrored};
    }

    @Override
    int estimateAfresh(int[] state) {
        replacedCount = 0;
        directSum = direct.load(board, blank);
        mirroredSum = mirrored == null ? 0 : mirrored.load(board, blank);
        return Math.max(directSum, mirroredSum);
    }

    @Override
    public int advance(int move, int limit) {
        int from = neighbours[blank * Grid.MOVES + move];
        if (from == Grid.EDGE) {
            return NEVER;
        }
        int tile = board[from];
        // Both tables are read before either is judged, so that the two cache misses overlap.
        long directAfter = direct.moved(tile, from, blank);
        long mirroredAfter = mirrored == null ? 0 : mirrored.moved(tile, from, blank);
        long directBefore = direct.placement(tile);
        long mirroredBefore = mirrored == null ? 0 : mirrored.placement(tile);
        int estimate = Math.max(
                directSum + PatternView.entry(directAfter) - PatternView.entry(directBefore),
                mirroredSum + PatternView.entry(mirroredAfter) - PatternView.entry(mirroredBefore));
        if (estimate <= limit) {
            if (replacedCount == replaced.length) {
                replaced = Arrays.copyOf(replaced, 2 * replacedCount);
            }
            replaced[replacedCount++] = directBefore;
            replaced[replacedCount++] = mirroredBefore;
            slide(from, directAfter, mirroredAfter);
        }
        return estimate;
    }

    @Override
    public void undo(int move) {
        replacedCount -= 2;
        slide(
                neighbours[blank * Grid.MOVES + Grid.inverse(move)],
                replaced[replacedCount],
                replaced[replacedCount + 1]);
    }

    private void slide(int from, long directPlacement, long mirroredPlacement) {
        int tile = board[from];
        directSum += PatternView.entry(directPlacement) - PatternView.entry(direct.placement(tile));
        direct.setPlacement(tile, directPlacement);
        if (mirrored != null) {
            mirroredSum += PatternView.entry(mirroredPlacement) - PatternView.entry(mirrored.placement(tile));
            mirrored.setPlacement(tile, mirroredPlacement);
        }
        board[blank] = tile;
        blank = from;
    }
}
