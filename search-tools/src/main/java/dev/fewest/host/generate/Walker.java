package dev.fewest.host.generate;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.table.Tables;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * Takes a climber's random walks: backwards to get farther from the goal, where the puzzle can, and otherwise forwards.
 *
 * <p>A search costs more the farther the heuristic falls short of the distance. So when a walk has left the estimate
 * too far behind, it takes the moves that raise the estimate most, which keeps deep states within the solver's reach.
 */
final class Walker {
    /** How far, in moves, the estimate may fall behind. Counting solutions costs far more than finding one. */
    private static final int SLACK = 12;

    private static final int SLACK_WHEN_COUNTING = 4;
    private static final long SHORTEST_TETHER = 8;
    private static final long NO_TETHER = Long.MAX_VALUE / 2;
    private static final int DETOUR = 2;
    private static final Estimator BLIND = state -> 0;

    private final Problem base;
    private final int slack;
    private final SplittableRandom random;
    private final Estimator estimator;

    /** A walk ends where the estimate would fall this far behind. It adapts to what the puzzle allows. */
    private long tether;

    Walker(Problem base, FoundInstances instances, SplittableRandom random) {
        this.base = base;
        this.random = random;
        slack = instances.wantsUnique() ? SLACK_WHEN_COUNTING : SLACK;
        estimator = instances
                .searches()
                .attempt(base, 0, run -> strongestFree(base.heuristics(), run.tables()))
                .orElse(BLIND);
        tether = instances.wantsUnique() && !estimator.equals(BLIND) ? SHORTEST_TETHER : NO_TETHER;
    }

    /** Gives walks more freedom after a climb that was in vain, and less after one that was not. */
    void adapt(boolean found) {
        if (tether < NO_TETHER) {
            tether = found ? Math.max(SHORTEST_TETHER, tether * 3 / 4) : tether + 1 + tether / 16;
        }
    }

    /** Heads for the target from a state at a known distance, at no more cost than the gap between them. */
    int[] walk(Start from, long target, int steps) {
        return take(from, target, steps, false);
    }

    /** Takes a few moves of any cost, to get out of a dead end. */
    int[] stray(Start from, long target) {
        return take(from, target, DETOUR, true);
    }

    /** One that needs a table is left out, so that the cache cannot change what a seed gives. */
    private static Estimator strongestFree(List<Heuristic> heuristics, Tables tables) {
        return heuristics.stream()
                .filter(heuristic -> heuristic.setupWork() == 0)
                .reduce((weaker, stronger) -> stronger)
                .map(heuristic -> heuristic.toGoal(tables))
                .orElse(BLIND);
    }

    private int[] take(Start from, long target, int steps, boolean freely) {
        long distance = from.distance();
        Predecessors backwards = distance < target ? base.predecessors().orElse(null) : null;
        Moves moves = new Moves(base.rules());
        Set<int[]> visited = new TreeSet<>(Arrays::compare);
        long allowance = freely ? Long.MAX_VALUE : Math.abs(distance - target);
        long atMost = distance;
        long lastCost = 1;
        int[] state = from.state();
        for (int step = 0; step < steps; step++) {
            visited.add(state);
            boolean uphill = backwards != null && !freely && atMost - estimator.estimate(state) >= slack * lastCost;
            Moves next = backwards == null ? moves.from(state) : moves.into(state, backwards);
            int chosen = choose(next, allowance, visited, uphill);
            if (chosen < 0
                    || (backwards != null
                            && atMost + next.cost(chosen) - estimator.estimate(next.state(chosen)) > tether)) {
                break;
            }
            lastCost = next.cost(chosen);
            allowance -= lastCost;
            atMost += lastCost;
            state = next.state(chosen).clone();
        }
        return state;
    }

    /** Any affordable move to a new state or, if {@code uphill}, any of those with the highest estimate; else -1. */
    private int choose(Moves moves, long allowance, Set<int[]> visited, boolean uphill) {
        int chosen = -1;
        int ties = 0;
        long highest = Long.MIN_VALUE;
        for (int index = 0; index < moves.size(); index++) {
            if (moves.cost(index) <= allowance && !visited.contains(moves.state(index))) {
                long height = uphill ? estimator.estimate(moves.state(index)) : 0;
                ties = height > highest ? 0 : ties;
                highest = Math.max(highest, height);
                if (height == highest && random.nextInt(++ties) == 0) {
                    chosen = index;
                }
            }
        }
        return chosen;
    }
}
