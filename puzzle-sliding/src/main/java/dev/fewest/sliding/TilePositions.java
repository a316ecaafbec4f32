package dev.fewest.sliding;

import dev.fewest.api.InputException;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The format of Burns, Hatem, Leighton and Ruml's solvers: the width and the height, then the cell of each tile at the
 * start and in the goal, each list under a heading.
 */
final class TilePositions {
    private static final String START = "starting positions for each tile:";
    private static final String GOAL = "goal positions:";
    private static final Pattern NUMBER = Pattern.compile("[0-9]++");

    private TilePositions() {}

    static List<int[]> startAndGoal(Size size, String text) {
        String[] lists =
                text.strip().toLowerCase(Locale.ROOT).substring(START.length()).split(GOAL, -1);
        if (lists.length != 2) {
            throw new InputException("the starting positions need one list headed '" + GOAL + "' after them");
        }
        return List.of(board(size, lists[0], "starting"), board(size, lists[1], "goal"));
    }

    static boolean beginAt(String text) {
        return text.strip().toLowerCase(Locale.ROOT).startsWith(START);
    }

    /** How many positions a line lists. */
    static int countIn(String line) {
        return (int) NUMBER.matcher(line).results().count();
    }

    private static int[] board(Size size, String list, String role) {
        int[] cells = Source.of(list).numbers(0, size.cells() - 1);
        if (!Shape.permutation(size.cells()).contains(cells)) {
            throw new InputException(
                    "the " + role + " positions must name each cell from 0 to " + (size.cells() - 1) + " once");
        }
        int[] board = new int[cells.length];
        for (int tile = 0; tile < cells.length; tile++) {
            board[cells[tile]] = tile;
        }
        return board;
    }
}
