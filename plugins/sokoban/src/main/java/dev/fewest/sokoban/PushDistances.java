package dev.fewest.sokoban;

import static dev.fewest.sokoban.Level.DIRECTIONS;

import java.util.Arrays;
import java.util.BitSet;

/**
 * How many pushes would take a box to each target if it were the only one that moves. A box in a corridor cuts the floor
 * in two, so the answer depends on the player's side of it: a cell and a side make a stance. Immutable.
 */
final class PushDistances {
    /** More than any sum of real distances. */
    static final int NEVER = 1 << 28;

    private final Warehouse warehouse;
    private final BitSet blocked;
    private final Sides sides;

    /** The row that all the stances share from which no target can be reached. */
    private final int[] nowhere;

    private final int[][] byStance;

    private PushDistances(Warehouse warehouse, BitSet blocked, int targets) {
        this.warehouse = warehouse;
        this.blocked = blocked;
        sides = new Sides(warehouse.cells(), this::beside);
        nowhere = new int[targets];
        Arrays.fill(nowhere, NEVER);
        byStance = new int[Sides.COUNT * warehouse.cells()][];
        Arrays.fill(byStance, nowhere);
    }

    /** Each goal is a target, and the {@code blocked} cells are as good as walls. */
    static PushDistances toEachGoal(Warehouse warehouse, BitSet blocked, Runnable checkpoint) {
        int[] goals = warehouse.goals();
        PushDistances distances = new PushDistances(warehouse, blocked, goals.length);
        int[] queue = new int[distances.byStance.length];
        for (int target = 0; target < goals.length; target++) {
            checkpoint.run();
            distances.pullFrom(target, queue, goals[target]);
        }
        return distances;
    }

    /** All the goals are one target. This takes no longer than a few walks over the floor. */
    static PushDistances toNearestGoal(Warehouse warehouse) {
        PushDistances distances = new PushDistances(warehouse, new BitSet(), 1);
        distances.pullFrom(0, new int[distances.byStance.length], warehouse.goals());
        return distances;
    }

    /** About how many bytes the distances to each goal take. A floor has fewer than two stances a cell. */
    static long bytes(Warehouse warehouse) {
        long goals = warehouse.goals().length;
        return 100L * warehouse.cells() + (2L * warehouse.cells() + Sides.COUNT * goals) * (4L * goals + 16);
    }

    /** The distance to each target, or {@link #NEVER}. The caller must not change it. */
    int[] from(int box, int player) {
        return byStance[stance(box, player)];
    }

    /** The cells from which a box reaches no goal, wherever the player is. */
    BitSet deadSquares() {
        BitSet dead = new BitSet();
        dead.set(0, warehouse.cells());
        for (int stance = 0; stance < byStance.length; stance++) {
            if (byStance[stance] != nowhere) {
                dead.clear(stance / Sides.COUNT);
            }
        }
        return dead;
    }

    private int stance(int box, int player) {
        return Sides.COUNT * box + sides.of(box, player);
    }

    private int beside(int cell, int direction) {
        int next = warehouse.beside(cell, direction);
        return next == Warehouse.WALL || blocked.get(next) || blocked.get(cell) ? Warehouse.WALL : next;
    }

    /** A breadth-first search that pulls a box away from the target's goals. */
    private void pullFrom(int target, int[] queue, int... goals) {
        int size = 0;
        for (int goal : goals) {
            for (int side = 0; side < Sides.COUNT; side++) {
                queue[size] = Sides.COUNT * goal + side;
                set(queue[size++], target, 0);
            }
        }
        for (int head = 0; head < size; head++) {
            int box = queue[head] / Sides.COUNT;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int player = beside(box, direction);
                if (player == Warehouse.WALL
                        || stance(box, player) != queue[head]
                        || beside(player, direction) == Warehouse.WALL) {
                    continue;
                }
                int pulled = stance(player, beside(player, direction));
                if (byStance[pulled][target] == NEVER) {
                    set(pulled, target, byStance[queue[head]][target] + 1);
                    queue[size++] = pulled;
                }
            }
        }
    }

    private void set(int stance, int target, int pushes) {
        if (byStance[stance] == nowhere) {
            byStance[stance] = nowhere.clone();
        }
        byStance[stance][target] = pushes;
    }
}
