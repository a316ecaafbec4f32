package dev.fewest.sliding;

import dev.fewest.api.Moves;
import java.util.random.RandomGenerator;

/** Boards that every engine can finish: any board of a small size, and short scrambles of a large one. */
final class RandomBoards {
    private static final int MOST_CELLS_TO_SHUFFLE = 9;
    private static final int ONE_IN = 8;

    private RandomBoards() {}

    static int[] next(RandomGenerator random, Size size, int[] goal) {
        int kind = random.nextInt(ONE_IN);
        if (kind == 0) {
            return scrambled(random, size, goal, random.nextInt(3));
        }
        if (size.cells() > MOST_CELLS_TO_SHUFFLE) {
            return scrambled(random, size, goal, 1 + random.nextInt(longestScramble(size)));
        }
        int[] board = shuffled(random, goal);
        boolean mayBeUnsolvable = kind <= 2;
        while (!mayBeUnsolvable && !Reachability.connects(size, board, goal)) {
            // In a single line next to no shuffle is solvable.
            board = size.isLine()
                    ? scrambled(random, size, goal, random.nextInt(size.cells()))
                    : shuffled(random, goal);
        }
        return board;
    }

    /** About as deep as a blind search gets within a few hundred thousand states. */
    private static int longestScramble(Size size) {
        int side = Math.min(size.rows(), size.columns());
        return side <= 2 ? 20 : Math.max(9, 22 - 2 * side);
    }

    private static int[] shuffled(RandomGenerator random, int[] goal) {
        int[] board = goal.clone();
        for (int cell = board.length - 1; cell > 0; cell--) {
            int other = random.nextInt(cell + 1);
            int tile = board[cell];
            board[cell] = board[other];
            board[other] = tile;
        }
        return board;
    }

    /** Walks from the goal, and turns back only where it must. */
    private static int[] scrambled(RandomGenerator random, Size size, int[] goal, int length) {
        Moves moves = new Moves(new SlidingRules(size, false));
        int[] board = goal;
        int back = -1;
        for (int step = 0; step < length && moves.from(board).size() > 0; step++) {
            int index = random.nextInt(moves.size());
            while (moves.move(index) == back && moves.size() > 1) {
                index = random.nextInt(moves.size());
            }
            back = SlidingRules.inverse(moves.move(index));
            board = moves.state(index).clone();
        }
        return board;
    }
}
