package dev.fewest.sokoban;

import dev.fewest.api.Moves;
import java.util.List;
import java.util.random.RandomGenerator;

/** Makes small random levels, and changes levels a little. */
final class Layouts {
    private static final int ATTEMPTS = 100;
    private static final int PULLS = 8;
    private static final int ANY_MARK = Level.WALL | Level.PLAYER | Level.BOX | Level.GOAL;

    private Layouts() {}

    /** A room with a few walls, and two or three boxes that were pulled off their goals, so it can be solved. */
    static Level random(RandomGenerator random) {
        Level level = new Level(7 + random.nextInt(2), 7);
        level.squares().filter(level::isOnEdge).forEach(square -> level.toggle(square, Level.WALL));
        for (int walls = 4 + random.nextInt(4); walls > 0; walls--) {
            level.toggle(emptySquare(level, random), Level.WALL);
        }
        for (int boxes = 2 + random.nextInt(2); boxes > 0; boxes--) {
            level.toggle(emptySquare(level, random), Level.BOX | Level.GOAL);
        }
        level.toggle(emptySquare(level, random), Level.PLAYER);
        Warehouse warehouse = new Warehouse(level);
        PushRules rules = new PushRules(warehouse);
        Moves pulls = new Moves(rules);
        List<int[]> solved = warehouse.solvedStates();
        int[] state = warehouse.start();
        int pulled = 0;
        for (int attempt = 0; attempt < PULLS * ATTEMPTS && pulled < PULLS; attempt++) {
            // Only a player who stands by a box can pull, so an earlier state is chosen again until one can.
            int[] from = pulled == 0 ? solved.get(random.nextInt(solved.size())) : state;
            if (pulls.into(from, rules).size() > 0) {
                int[] earlier = pulls.state(random.nextInt(pulls.size())).clone();
                if (pulls.into(earlier, rules).size() > 0) {
                    state = earlier;
                    pulled++;
                }
            }
        }
        return warehouse.levelAt(state);
    }

    /**
     * The level with one wall built, removed or moved, or with a box, a goal or the player moved. It keeps its size,
     * its number of boxes and its closed walls, but it may not be solvable.
     */
    static Level changed(Level level, RandomGenerator random) {
        boolean[] enclosed = level.enclosed();
        int[] floor = level.squares().filter(square -> enclosed[square]).toArray();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Level changed = level.copy();
            int square = pick(floor, random);
            boolean done = switch (random.nextInt(6)) {
                case 0 -> build(changed, square);
                case 1 -> demolish(changed, square, random);
                case 2 -> demolish(changed, pick(floor, random), random) && build(changed, square);
                case 3 -> move(changed, Level.BOX, Level.BOX | Level.PLAYER, square, random);
                case 4 -> move(changed, Level.GOAL, Level.GOAL, square, random);
                default -> move(changed, Level.PLAYER, Level.BOX | Level.PLAYER, square, random);
            };
            if (done && changed.gaps().length == 0) {
                return changed;
            }
        }
        return level;
    }

    private static boolean build(Level level, int square) {
        boolean empty = !level.has(square, ANY_MARK);
        level.toggle(square, Level.WALL);
        return empty;
    }

    private static boolean demolish(Level level, int besideSquare, RandomGenerator random) {
        int square = level.beside(besideSquare, random.nextInt(Level.DIRECTIONS));
        boolean standing = level.has(square, Level.WALL);
        level.toggle(square, Level.WALL);
        return standing;
    }

    private static boolean move(Level level, int mark, int obstacles, int to, RandomGenerator random) {
        if (level.has(to, obstacles)) {
            return false;
        }
        level.toggle(pick(level.squaresWith(mark), random), mark);
        level.toggle(to, mark);
        return true;
    }

    private static int emptySquare(Level level, RandomGenerator random) {
        return pick(
                level.squares().filter(square -> !level.has(square, ANY_MARK)).toArray(), random);
    }

    private static int pick(int[] squares, RandomGenerator random) {
        return squares[random.nextInt(squares.length)];
    }
}
