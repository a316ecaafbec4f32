package dev.fewest.sliding.internal;

import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.placement.PlacementRecipe;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Some tiles, named by their homes, and their table. Its places run along the grid's snake, so that a tile which slides
 * sideways, or round a bend, keeps the tiles' order.
 */
final class TileGroup {
    final int[] homes;
    final PlacementRecipe recipe;

    TileGroup(Grid grid, int blankHome, int[] homes) {
        this.homes = homes;
        // Each step of the blank is a move, which takes the tile in its way to where it was.
        int moves = grid.neighbours.length;
        int[] ofTile = new int[grid.cells * moves];
        int[] ofBlank = new int[ofTile.length];
        Arrays.setAll(ofTile, entry -> entry / moves);
        Arrays.fill(ofBlank, Coordinate.ILLEGAL);
        for (int step = 0; step < moves; step++) {
            if (grid.neighbours[step] != Grid.EDGE) {
                int from = grid.snake(step / Grid.MOVES);
                int to = grid.snake(grid.neighbours[step]);
                ofBlank[from * moves + step] = to;
                ofTile[to * moves + step] = from;
            }
        }
        recipe = new PlacementRecipe(
                Arrays.stream(homes).mapToObj(home -> piece(grid, home, ofTile)).toList(),
                piece(grid, blankHome, ofBlank));
    }

    private static Coordinate piece(Grid grid, int home, int[] next) {
        return new Coordinate(0, grid.cells, 1, next, List.of(BitSet.valueOf(new long[] {1L << grid.snake(home)})));
    }
}
