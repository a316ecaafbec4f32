package dev.fewest.sokoban;

import dev.fewest.api.Estimator;
import java.util.Arrays;

/** The cheapest way to give each box a goal of its own, by the Hungarian method. One thread uses it. */
final class Assignment {
    private static final int NONE = -1;

    private final int[][] costs;
    private final int[] boxOfGoal;
    private final int[] goalOfBox;
    private final int[] price;
    private final int[] reach;
    private final int[] reachedFrom;
    private final boolean[] settled;

    Assignment(int boxes, int goals) {
        costs = new int[boxes][];
        boxOfGoal = new int[goals];
        goalOfBox = new int[boxes];
        price = new int[goals];
        reach = new int[goals];
        reachedFrom = new int[goals];
        settled = new boolean[goals];
    }

    /** The least sum of pushes, or {@link Estimator#DEAD_END} if the boxes cannot all be given goals. */
    long cost(int[] state, PushDistances distances) {
        Arrays.fill(boxOfGoal, NONE);
        Arrays.fill(price, 0);
        for (int box = 0; box < costs.length; box++) {
            costs[box] = distances.from(state[box + 1], state[0]);
            if (!assign(box)) {
                return Estimator.DEAD_END;
            }
        }
        long sum = 0;
        for (int box = 0; box < costs.length; box++) {
            sum += costs[box][goalOfBox[box]];
        }
        return sum;
    }

    /** Finds the cheapest chain of boxes that make way for a new one: Dijkstra's algorithm, on costs plus prices. */
    private boolean assign(int newcomer) {
        Arrays.fill(reach, Integer.MAX_VALUE);
        Arrays.fill(settled, false);
        int box = newcomer;
        int base = 0;
        while (true) {
            int nearest = relax(box, base);
            if (nearest == NONE) {
                return false;
            }
            if (boxOfGoal[nearest] == NONE) {
                shift(nearest, newcomer);
                return true;
            }
            settled[nearest] = true;
            box = boxOfGoal[nearest];
            base = reach[nearest] - costs[box][nearest] - price[nearest];
        }
    }

    /** Offers each unsettled goal to the box, and returns the nearest of those that any box has reached. */
    private int relax(int box, int base) {
        int[] toGoals = costs[box];
        int nearest = NONE;
        int least = Integer.MAX_VALUE;
        for (int goal = 0; goal < toGoals.length; goal++) {
            if (settled[goal]) {
                continue;
            }
            if (toGoals[goal] != PushDistances.NEVER && base + toGoals[goal] + price[goal] < reach[goal]) {
                reach[goal] = base + toGoals[goal] + price[goal];
                reachedFrom[goal] = box;
            }
            if (reach[goal] < least) {
                least = reach[goal];
                nearest = goal;
            }
        }
        return nearest;
    }

    private void shift(int freeGoal, int newcomer) {
        for (int goal = 0; goal < price.length; goal++) {
            if (settled[goal]) {
                price[goal] += reach[freeGoal] - reach[goal];
            }
        }
        int goal = freeGoal;
        while (goal != NONE) {
            int box = reachedFrom[goal];
            int given = box == newcomer ? NONE : goalOfBox[box];
            boxOfGoal[goal] = box;
            goalOfBox[box] = goal;
            goal = given;
        }
    }
}
