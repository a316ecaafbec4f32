package dev.fewest.sokoban;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Solvability;
import dev.fewest.api.table.Tables;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lower bounds on a level's pushes, and so on its moves, and the proofs that it is lost. Threads share it. */
final class Bounds {
    private static final long CACHE_BYTES = 16 << 20;

    /** On a floor so large that fewer tables fit, making them would cost more than they save. */
    private static final int FEWEST_CACHED = 64;

    private record Floor(PushDistances distances, BitSet deadSquares) {}

    private record Consistent(String name, Supplier<Estimator> estimators) implements Heuristic {
        @Override
        public Estimator toGoal(Tables tables) {
            return estimators.get();
        }

        @Override
        public boolean isConsistent() {
            return true;
        }
    }

    private final Warehouse warehouse;
    private @Nullable Floor floor;

    Bounds(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    List<Heuristic> heuristics() {
        return List.of(new Consistent("assignment", this::assignment), new Consistent("frozen", AroundFrozen::new));
    }

    Solvability solvability(int[] state) {
        BitSet deadSquares = floor().deadSquares();
        for (int slot = 1; slot < state.length; slot++) {
            if (deadSquares.get(state[slot])) {
                return lost(state[slot], "can never be pushed to a goal");
            }
        }
        FrozenBoxes frozen = new FrozenBoxes(warehouse, deadSquares);
        int count = frozen.find(state);
        for (int index = 0; index < count; index++) {
            if (!warehouse.isGoal(frozen.cell(index))) {
                return lost(frozen.cell(index), "is frozen, and not on a goal");
            }
        }
        return assignment().estimate(state) == Estimator.DEAD_END
                ? Solvability.unsolvable("the boxes cannot each be pushed to a goal of their own")
                : Solvability.unknown();
    }

    private Solvability lost(int box, String why) {
        return Solvability.unsolvable("the box at " + warehouse.place(box) + " " + why);
    }

    private Estimator assignment() {
        Assignment assignment = new Assignment(warehouse.boxes());
        PushDistances distances = floor().distances();
        return state -> assignment.cost(state, distances);
    }

    /** Made on first use, since many levels are only read, drawn or replayed. */
    private synchronized Floor floor() {
        if (floor == null) {
            PushDistances distances = new PushDistances(warehouse, new BitSet());
            BitSet deadSquares = new BitSet();
            for (int cell = 0; cell < warehouse.cells(); cell++) {
                deadSquares.set(cell, distances.isDeadSquare(cell));
            }
            floor = new Floor(distances, deadSquares);
        }
        return floor;
    }

    /** The assignment, where a frozen box is a dead end or, on a goal, a wall that the others must go around. */
    private final class AroundFrozen implements Estimator {
        private final Floor open = floor();
        private final Assignment assignment = new Assignment(warehouse.boxes());
        private final FrozenBoxes frozen = new FrozenBoxes(warehouse, open.deadSquares());
        private final BitSet walls = new BitSet();
        private final Map<BitSet, PushDistances> byWalls = new HashMap<>();

        private final long capacity = CACHE_BYTES / PushDistances.bytes(warehouse);

        @Override
        public long estimate(int[] state) {
            for (int slot = 1; slot < state.length; slot++) {
                if (open.deadSquares().get(state[slot])) {
                    return DEAD_END;
                }
            }
            walls.clear();
            int count = frozen.find(state);
            for (int index = 0; index < count; index++) {
                if (!warehouse.isGoal(frozen.cell(index))) {
                    return DEAD_END;
                }
                walls.set(frozen.cell(index));
            }
            return assignment.cost(state, count == 0 || capacity < FEWEST_CACHED ? open.distances() : aroundWalls());
        }

        private PushDistances aroundWalls() {
            PushDistances distances = byWalls.get(walls);
            if (distances == null) {
                if (byWalls.size() >= capacity) {
                    byWalls.clear();
                }
                BitSet key = (BitSet) walls.clone();
                distances = new PushDistances(warehouse, key);
                byWalls.put(key, distances);
            }
            return distances;
        }
    }
}
