package dev.fewest.sokoban;

import static dev.fewest.sokoban.Level.DIRECTIONS;

import java.util.function.IntBinaryOperator;

/**
 * On which side of a box the player is, where the box alone cuts the floor apart. One depth-first search finds all such
 * cells, as Hopcroft and Tarjan find a graph's cut vertices. Immutable.
 */
final class Sides {
    /** The side of a player who cannot get to the box at all. */
    static final int CUT_OFF = DIRECTIONS;

    static final int COUNT = DIRECTIONS + 1;

    /** When the search came to each cell, from 1. The cells below one in its tree come right after it. */
    private final int[] entered;

    private final int[] root;
    private final int[] towardsRoot;

    /** By a cell and a direction: the times of the branch that a box on the cell cuts off, from and before. */
    private final int[] branchStart;

    private final int[] branchEnd;

    /** {@code beside} gives the next cell in a direction, or {@link Warehouse#WALL}. */
    Sides(int cells, IntBinaryOperator beside) {
        entered = new int[cells];
        root = new int[cells];
        towardsRoot = new int[cells];
        branchStart = new int[DIRECTIONS * cells];
        branchEnd = new int[DIRECTIONS * cells];
        int[] tried = new int[cells];
        int[] earliestReached = new int[cells];
        int time = 1;
        for (int first = 0; first < cells; first++) {
            for (int cell = first; tried[first] < DIRECTIONS || cell != first; ) {
                if (entered[cell] == 0) {
                    entered[cell] = time++;
                    earliestReached[cell] = entered[cell];
                    root[cell] = first;
                }
                if (tried[cell] < DIRECTIONS) {
                    int direction = tried[cell]++;
                    int next = beside.applyAsInt(cell, direction);
                    if (next != Warehouse.WALL && entered[next] == 0) {
                        towardsRoot[next] = Warehouse.opposite(direction);
                        cell = next;
                    } else if (next != Warehouse.WALL) {
                        earliestReached[cell] = Math.min(earliestReached[cell], entered[next]);
                    }
                    continue;
                }
                int parent = beside.applyAsInt(cell, towardsRoot[cell]);
                if (earliestReached[cell] >= entered[parent]) {
                    int branch = DIRECTIONS * parent + Warehouse.opposite(towardsRoot[cell]);
                    branchStart[branch] = entered[cell];
                    branchEnd[branch] = time;
                }
                earliestReached[parent] = Math.min(earliestReached[parent], earliestReached[cell]);
                cell = parent;
            }
        }
    }

    /** A number below {@link #COUNT}, the same for any two cells between which the player can walk around the box. */
    int of(int box, int player) {
        int time = entered[player];
        for (int branch = DIRECTIONS * box; branch < DIRECTIONS * (box + 1); branch++) {
            if (time < branchEnd[branch] && time >= branchStart[branch]) {
                return branch % DIRECTIONS;
            }
        }
        return root[box] == root[player] ? towardsRoot[box] : CUT_OFF;
    }
}
