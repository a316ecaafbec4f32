package dev.fewest.sliding;

import dev.fewest.api.Solvability;
import java.util.Arrays;
import java.util.StringJoiner;

/** Decides exactly whether one board can reach another (Johnson and Story, 1879). */
final class Reachability {
    private Reachability() {}

    static Solvability judge(SlidingRules rules, int[] board, int[] goal) {
        if (connects(rules, board, goal)) {
            return Solvability.solvable();
        }
        String cause = isLine(rules)
                ? "tiles cannot pass each other in a single " + (rules.rows() == 1 ? "row" : "column")
                        + ", and their order is not that of the goal "
                : "no move changes a board's parity, and it differs from that of the goal ";
        StringJoiner others = new StringJoiner(" or ", "; the board can reach ", "").setEmptyValue("");
        for (StandardGoal other : StandardGoal.values()) {
            if (connects(rules, board, other.on(rules))) {
                others.add("--goal " + other.label());
            }
        }
        return Solvability.unsolvable(cause + StandardGoal.spell(rules, goal) + others);
    }

    static boolean connects(SlidingRules rules, int[] board, int[] goal) {
        if (isLine(rules)) {
            return Arrays.equals(withoutBlank(board), withoutBlank(goal));
        }
        // A move is one swap and one step of the blank, so the two counts stay equal in parity.
        int steps = rules.steps(SlidingRules.blankCell(board), SlidingRules.blankCell(goal));
        return (swapsToSort(board) + swapsToSort(goal) + steps) % 2 == 0;
    }

    private static boolean isLine(SlidingRules rules) {
        return rules.rows() == 1 || rules.columns() == 1;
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
