package dev.fewest.pocketcube;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The turns that it takes to put the corners in order or to untwist them, whichever is more. */
record CornersHeuristic(CubeRules rules) implements Heuristic {
    private static final Map<Boolean, Estimator> BY_METRIC = new ConcurrentHashMap<>();

    @Override
    public String name() {
        return "corners";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return toSolved();
    }

    /** Renames the corners so that the start is the solved cube. */
    @Override
    public Optional<Estimator> fromStart(int[] start) {
        int[] renamed = new int[Corners.MOVING * Corners.TWISTS];
        for (int slot = 0; slot < renamed.length; slot++) {
            renamed[Corners.twisted(start[slot / Corners.TWISTS], slot)] = slot;
        }
        Estimator toSolved = toSolved();
        int[] relative = new int[Corners.MOVING];
        return Optional.of(state -> {
            for (int place = 0; place < relative.length; place++) {
                relative[place] = renamed[state[place]];
            }
            return toSolved.estimate(relative);
        });
    }

    private Estimator toSolved() {
        return BY_METRIC.computeIfAbsent(rules.halfTurns(), metric -> {
            Coordinates tables = Coordinates.of(rules);
            int[] toOrder = distances(tables.nextOrder, tables.moves.length);
            int[] toUntwist = distances(tables.nextTwisting, tables.moves.length);
            return state -> Math.max(toOrder[Coordinates.order(state)], toUntwist[Coordinates.twisting(state)]);
        });
    }

    /** Breadth-first from 0, the solved value of a coordinate. */
    private static int[] distances(int[] next, int moves) {
        int[] distances = new int[next.length / moves];
        int[] queue = new int[distances.length];
        int queued = 1;
        for (int head = 0; head < queued; head++) {
            for (int index = 0; index < moves; index++) {
                int value = next[queue[head] * moves + index];
                if (value != 0 && distances[value] == 0) {
                    distances[value] = distances[queue[head]] + 1;
                    queue[queued++] = value;
                }
            }
        }
        return distances;
    }
}
