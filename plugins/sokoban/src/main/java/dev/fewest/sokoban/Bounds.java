package dev.fewest.sokoban;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Solvability;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Tables;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lower bounds on a level's pushes, and so on its moves, and the proofs that it is lost. Threads share it. */
final class Bounds {
    private static final long CACHE_BYTES = 16 << 20;

    /** On a floor so large that fewer tables fit, making them would cost more than they save. */
    private static final int FEWEST_CACHED = 64;

    /** The assignment takes cubic time, so past this many goals each box counts only the nearest. */
    private static final int MOST_ASSIGNED = 256;

    /** Up to this many goals an assignment is so quick that it need not look at the clock. */
    private static final int FEW_GOALS = 32;

    /** A proof of solvability has no budget, so it makes no larger table. */
    private static final long PROOF_BYTES = 1 << 20;

    private record Consistent(String name, Function<Budget, Estimator> estimators) implements Heuristic {
        @Override
        public Estimator toGoal(Tables tables) {
            return estimators.apply(tables.budget());
        }

        @Override
        public boolean isConsistent() {
            return true;
        }
    }

    private final Warehouse warehouse;

    // Made on first use, since many levels are only read, drawn or replayed.
    private @Nullable PushDistances nearest;
    private @Nullable PushDistances each;

    Bounds(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    List<Heuristic> heuristics() {
        return List.of(
                new Consistent("assignment", budget -> new Pushes(budget, false)),
                new Consistent("frozen", budget -> new Pushes(budget, true)));
    }

    Solvability solvability(int[] state) {
        BitSet deadSquares = toNearestGoal().deadSquares();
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
        boolean unassignable = PushDistances.bytes(warehouse) <= PROOF_BYTES
                && newAssignment().cost(state, toEachGoal(null)) == Estimator.DEAD_END;
        return unassignable
                ? Solvability.unsolvable("the boxes cannot each be pushed to a goal of their own")
                : Solvability.unknown();
    }

    private Solvability lost(int box, String why) {
        return Solvability.unsolvable("the box at " + warehouse.place(box) + " " + why);
    }

    private Assignment newAssignment() {
        return new Assignment(warehouse.boxes(), warehouse.goals().length);
    }

    private synchronized PushDistances toNearestGoal() {
        if (nearest == null) {
            nearest = PushDistances.toNearestGoal(warehouse);
        }
        return nearest;
    }

    private synchronized PushDistances toEachGoal(@Nullable Budget budget) {
        if (each == null) {
            if (budget != null) {
                budget.reserve(PushDistances.bytes(warehouse));
            }
            each = PushDistances.toEachGoal(warehouse, new BitSet(), budget == null ? () -> {} : budget::checkpoint);
        }
        return each;
    }

    /** The assignment. If it {@code freezes}, a frozen box is a dead end or, on a goal, a wall to go around. */
    private final class Pushes implements Estimator {
        private final Budget budget;
        private final boolean freezes;
        private final int goals = warehouse.goals().length;
        private final PushDistances open;
        private final BitSet deadSquares = toNearestGoal().deadSquares();
        private final Assignment assignment = newAssignment();
        private final FrozenBoxes frozen = new FrozenBoxes(warehouse, deadSquares);
        private final BitSet walls = new BitSet();
        private final Map<BitSet, PushDistances> byWalls = new HashMap<>();
        private final long capacity = CACHE_BYTES / PushDistances.bytes(warehouse);

        Pushes(Budget budget, boolean freezes) {
            this.budget = budget;
            this.freezes = freezes;
            open = goals > MOST_ASSIGNED ? toNearestGoal() : toEachGoal(budget);
        }

        @Override
        public long estimate(int[] state) {
            if (goals > FEW_GOALS) {
                budget.checkpoint();
            }
            for (int slot = 1; slot < state.length; slot++) {
                if (deadSquares.get(state[slot])) {
                    return DEAD_END;
                }
            }
            walls.clear();
            int count = freezes ? frozen.find(state) : 0;
            for (int index = 0; index < count; index++) {
                if (!warehouse.isGoal(frozen.cell(index))) {
                    return DEAD_END;
                }
                walls.set(frozen.cell(index));
            }
            if (goals > MOST_ASSIGNED) {
                return toNearestGoals(state);
            }
            return assignment.cost(state, count == 0 || capacity < FEWEST_CACHED ? open : aroundWalls());
        }

        private long toNearestGoals(int[] state) {
            long sum = 0;
            for (int slot = 1; slot < state.length; slot++) {
                sum += open.from(state[slot], state[0])[0];
            }
            return sum >= PushDistances.NEVER ? DEAD_END : sum;
        }

        private PushDistances aroundWalls() {
            PushDistances distances = byWalls.get(walls);
            if (distances == null) {
                if (byWalls.size() >= capacity) {
                    byWalls.clear();
                }
                BitSet key = (BitSet) walls.clone();
                distances = PushDistances.toEachGoal(warehouse, key, budget::checkpoint);
                byWalls.put(key, distances);
            }
            return distances;
        }
    }
}
