package dev.fewest.sliding;

import dev.fewest.api.Solvability;
import java.util.Arrays;
import java.util.StringJoiner;

/** Decides exactly whether one board can reach another (Johnson and Story, 1879). */
final class Reachability {
    private Reachability() {}

    static Solvability judge(Size size, int[] board, int[] goal) {
        if (connects(size, board, goal)) {
            return Solvability.solvable();
        }
        String cause = size.isLine()
                ? "tiles cannot pass each other in a single " + (size.rows() == 1 ? "row" : "column")
                        + ", and their order is not that of the goal "
                : "no move changes a board's parity, and it differs from that of the goal ";
        StringJoiner others = new StringJoiner(" or ", "; the board can reach ", "").setEmptyValue("");
        for (StandardGoal other : StandardGoal.values()) {
            if (connects(size, board, other.on(size))) {
                others.add("--goal " + other.label());
            }
        }
        return Solvability.unsolvable(cause + StandardGoal.spell(size, goal) + others);
    }

    static boolean connects(Size size, int[] board, int[] goal) {
        if (size.isLine()) {
            return Arrays.equals(withoutBlank(board), withoutBlank(goal));
        }
        // A move is one swap and one step of the blank, so the two counts stay equal in parity.
        int steps = size.steps(SlidingRules.blankCell(board), SlidingRules.blankCell(goal));
        return (swapsToSort(board) + swapsToSort(goal) + steps) % 2 == 0;
    }

    private static int[] withoutBlank(int[] board) {
        return Arrays.stream(board).filter(tile -> tile != 0).toArray();
    }

    private static int swapsToSort(int[] board) {
        int[] tiles = board.clone();
        int swaps = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            for (int tile = tiles[cell]; tile != cell; tile = tiles[cell]) {
                tiles[cell] = tiles[tile];
                tiles[tile] = tile;
                swaps++;
            }
        }
        return swaps;
    }
}
