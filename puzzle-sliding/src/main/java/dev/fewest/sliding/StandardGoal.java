package dev.fewest.sliding;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The goals that have a name. */
enum StandardGoal {
    BLANK_LAST("blank-last", "zero-last"),
    BLANK_FIRST("blank-first", "zero-first"),
    SNAIL("snail", "spiral");

    private final String label;
    private final String alias;

    StandardGoal(String label, String alias) {
        this.label = label;
        this.alias = alias;
    }

    static Optional<StandardGoal> named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        for (StandardGoal goal : values()) {
            if (goal.label.equals(wanted) || goal.alias.equals(wanted)) {
                return Optional.of(goal);
            }
        }
        return Optional.empty();
    }

    /** What {@code --goal} calls this board: its name if it has one, else its rows. */
    static String spell(Size size, int[] board) {
        for (StandardGoal goal : values()) {
            if (Arrays.equals(goal.on(size), board)) {
                return goal.label;
            }
        }
        return size.print(board);
    }

    String label() {
        return label;
    }

    int[] on(Size size) {
        int[] board = new int[size.cells()];
        if (this == SNAIL) {
            wind(board, size);
        } else {
            for (int cell = 0; cell < board.length; cell++) {
                board[cell] = this == BLANK_FIRST ? cell : (cell + 1) % board.length;
            }
        }
        return board;
    }

    /** Lays the tiles clockwise from the top left, turning at an edge or at a tile. */
    private static void wind(int[] board, Size size) {
        int row = 0;
        int column = 0;
        int down = 0;
        int right = 1;
        for (int tile = 1; tile < board.length; tile++) {
            board[row * size.columns() + column] = tile;
            if (!isFree(board, size, row + down, column + right)) {
                int wasDown = down;
                down = right;
                right = -wasDown;
            }
            row += down;
            column += right;
        }
    }

    private static boolean isFree(int[] board, Size size, int row, int column) {
        return row >= 0
                && row < size.rows()
                && column >= 0
                && column < size.columns()
                && board[row * size.columns() + column] == 0;
    }
}
