package dev.fewest.sokoban;

import static dev.fewest.sokoban.Level.DIRECTIONS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What never moves in a level: its walls, its floor and its goals. Floor cells are numbered, first those that the
 * player could walk to if there were no boxes, then any that hold a walled-off box or goal. Decoration is
 * only drawn.
 *
 * <p>A state is the player's cell and then the boxes' cells in rising order, so that like boxes make one state.
 */
final class Warehouse {
    /** The neighbour that is no floor. */
    static final int WALL = -1;

    /** The directions as LURD spells a step. A direction's opposite is two away. */
    static final String STEPS = "lurd";

    private final Level level;
    private final int[] start;
    private final int[] squares;
    private final int[] neighbours;
    private final int[] goals;
    private final boolean[] isGoal;
    private final int inside;

    Warehouse(Level level) {
        this.level = level;
        boolean[] enclosed = level.enclosed();
        int[] walkable = level.squares().filter(square -> enclosed[square]).toArray();
        Level bare = level.undecorated();
        IntStream walledOff =
                level.squares().filter(square -> !enclosed[square] && bare.has(square, Level.BOX | Level.GOAL));
        inside = walkable.length;
        squares = IntStream.concat(Arrays.stream(walkable), walledOff).toArray();
        neighbours = new int[DIRECTIONS * squares.length];
        Arrays.fill(neighbours, WALL);
        for (int cell = 0; cell < inside; cell++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int found = Arrays.binarySearch(walkable, level.beside(squares[cell], direction));
                neighbours[DIRECTIONS * cell + direction] = Math.max(WALL, found);
            }
        }
        goals = cellsWith(Level.GOAL).toArray();
        start = IntStream.concat(cellsWith(Level.PLAYER), cellsWith(Level.BOX)).toArray();
        isGoal = new boolean[squares.length];
        for (int goal : goals) {
            isGoal[goal] = true;
        }
    }

    static int opposite(int direction) {
        return direction ^ 2;
    }

    int cells() {
        return squares.length;
    }

    /** How many cells, the first ones, the player may stand on. */
    int inside() {
        return inside;
    }

    int boxes() {
        return start.length - 1;
    }

    /** There may be more than boxes. The caller must not change them. */
    int[] goals() {
        return goals;
    }

    boolean isSolved(int[] state) {
        for (int slot = 1; slot < state.length; slot++) {
            if (!isGoal[state[slot]]) {
                return false;
            }
        }
        return true;
    }

    boolean isGoal(int cell) {
        return isGoal[cell];
    }

    /** The next cell in a direction, or {@link #WALL}. */
    int beside(int cell, int direction) {
        return neighbours[DIRECTIONS * cell + direction];
    }

    /** The state of the level as it was written. */
    int[] start() {
        return start.clone();
    }

    /** A box on every goal, and the player anywhere else. Only for a level with no spare goal. */
    List<int[]> solvedStates() {
        List<int[]> states = new ArrayList<>();
        for (int cell = 0; cell < inside; cell++) {
            if (!isGoal[cell]) {
                states.add(IntStream.concat(IntStream.of(cell), Arrays.stream(goals))
                        .toArray());
            }
        }
        return states;
    }

    /** The level with the player and the boxes where a state has them. */
    Level levelAt(int[] state) {
        Level moved = level.copy();
        for (int slot = 0; slot < state.length; slot++) {
            moved.toggle(squares[start[slot]], slot == 0 ? Level.PLAYER : Level.BOX);
            moved.toggle(squares[state[slot]], slot == 0 ? Level.PLAYER : Level.BOX);
        }
        return moved;
    }

    /** Where a cell is, in the user's terms. */
    String place(int cell) {
        return level.place(squares[cell]);
    }

    private IntStream cellsWith(int mark) {
        return IntStream.range(0, squares.length).filter(cell -> level.has(squares[cell], mark));
    }
}
