package dev.fewest.sokoban;

import static dev.fewest.sokoban.Warehouse.DIRECTIONS;

import java.util.Arrays;
import java.util.BitSet;

/**
 * How many pushes would take a box to each goal if it were the only one that moves. A box in a corridor cuts the floor
 * in two, so the answer depends on the player's side of it: a cell and a side make a stance. Immutable.
 */
final class PushDistances {
    /** More than any sum of real distances. */
    static final int NEVER = 1 << 28;

    /** The side of a player who cannot get to the box at all. */
    private static final byte CUT_OFF = DIRECTIONS;

    private static final int SIDES = DIRECTIONS + 1;

    private final Warehouse warehouse;
    private final BitSet blocked;

    /** By the box's cell and the player's: the first direction from the box in which the player can stand by it. */
    private final byte[][] sides;

    private final int[][] byStance;

    /** The distances when the {@code blocked} cells are as good as walls. */
    PushDistances(Warehouse warehouse, BitSet blocked) {
        this.warehouse = warehouse;
        this.blocked = blocked;
        int[] queue = new int[SIDES * warehouse.cells()];
        sides = new byte[warehouse.cells()][];
        Arrays.setAll(sides, box -> sidesOf(box, queue));
        byStance = new int[SIDES * warehouse.cells()][warehouse.boxes()];
        for (int[] toGoals : byStance) {
            Arrays.fill(toGoals, NEVER);
        }
        for (int goal = 0; goal < warehouse.boxes(); goal++) {
            pullFrom(goal, queue);
        }
    }

    /** About how many bytes one of these takes. */
    static long bytes(Warehouse warehouse) {
        return (long) warehouse.cells() * (warehouse.inside() + SIDES * (4L * warehouse.boxes() + 24));
    }

    /** The distance to each goal, or {@link #NEVER}. The caller must not change it. */
    int[] toGoals(int box, int player) {
        return byStance[stance(box, player)];
    }

    /** Whether a box here reaches no goal, wherever the player is. */
    boolean isDeadSquare(int cell) {
        return Arrays.stream(byStance, SIDES * cell, SIDES * (cell + 1))
                .flatMapToInt(Arrays::stream)
                .allMatch(distance -> distance == NEVER);
    }

    private int stance(int box, int player) {
        return SIDES * box + sides[box][player];
    }

    private int beside(int cell, int direction) {
        int next = warehouse.beside(cell, direction);
        return next == Warehouse.WALL || blocked.get(next) || blocked.get(cell) ? Warehouse.WALL : next;
    }

    private byte[] sidesOf(int box, int[] queue) {
        byte[] sideOf = new byte[warehouse.inside()];
        Arrays.fill(sideOf, CUT_OFF);
        for (byte side = 0; side < DIRECTIONS; side++) {
            queue[0] = beside(box, side);
            if (queue[0] == Warehouse.WALL || sideOf[queue[0]] != CUT_OFF) {
                continue;
            }
            sideOf[queue[0]] = side;
            int size = 1;
            for (int head = 0; head < size; head++) {
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    int next = beside(queue[head], direction);
                    if (next != Warehouse.WALL && next != box && sideOf[next] == CUT_OFF) {
                        sideOf[next] = side;
                        queue[size++] = next;
                    }
                }
            }
        }
        return sideOf;
    }

    /** A breadth-first search that pulls a box away from the goal. */
    private void pullFrom(int goal, int[] queue) {
        int size = 0;
        for (int side = 0; side < SIDES; side++) {
            queue[size] = SIDES * warehouse.goal(goal) + side;
            byStance[queue[size++]][goal] = 0;
        }
        for (int head = 0; head < size; head++) {
            int box = queue[head] / SIDES;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int player = beside(box, direction);
                if (player == Warehouse.WALL
                        || stance(box, player) != queue[head]
                        || beside(player, direction) == Warehouse.WALL) {
                    continue;
                }
                int pulled = stance(player, beside(player, direction));
                if (byStance[pulled][goal] == NEVER) {
                    byStance[pulled][goal] = byStance[queue[head]][goal] + 1;
                    queue[size++] = pulled;
                }
            }
        }
    }
}
