package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Moves;
import dev.fewest.check.internal.Law;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;

/** Plays a kernel beside the plain rules: each move from each state, then long walks, on which errors add up. */
final class KernelLaw {
    private static final int MOST_ILLEGAL_IDS = 512;
    private static final int WALKS = 8;
    private static final int WALK_LENGTH = 600;
    private static final int ANY_ESTIMATE = Kernel.NEVER - 1;

    private final Trial trial;
    private final String heuristic;
    private final Kernel kernel;
    private final Estimator estimator;
    private final Moves moves;
    private final int[] working;

    KernelLaw(Trial trial, String heuristic, Kernel kernel, Estimator estimator) {
        this.trial = trial;
        this.heuristic = heuristic;
        this.kernel = kernel;
        this.estimator = estimator;
        moves = new Moves(trial.problem.rules());
        working = trial.problem.start();
    }

    /** The {@code other} is a second kernel of the same heuristic. */
    void check(Kernel other) {
        boolean holds = trial.each(Law.KERNEL, (number, state) -> {
            load(state);
            tryEveryMove(state);
        });
        if (holds) {
            trial.each(Law.KERNEL, trial.sample(trial.subjects, WALKS), (number, state) -> walk(state));
            checkBeside(other);
        }
    }

    /** Each thread has a kernel of its own, so to load one must leave another where it is. */
    private void checkBeside(Kernel other) {
        trial.each(Law.THREADS, trial.sample(trial.subjects, WALKS), (number, state) -> {
            kernel.load(state);
            other.load(trial.problem.start());
            expectAt(state, "a second kernel was loaded");
        });
    }

    private void load(int[] state) {
        int estimate = kernel.load(state);
        expect(estimate == estimate(state), () -> "gives " + estimate + " on load, not " + estimate(state));
        expectAt(state, "load");
    }

    private void tryEveryMove(int[] state) {
        moves.from(state);
        for (int move = 0; move < Math.min(kernel.moveCount(), MOST_ILLEGAL_IDS); move++) {
            if (moves.indexOf(move) < 0) {
                int illegal = move;
                expect(kernel.advance(move, ANY_ESTIMATE) == Kernel.NEVER, () -> "makes the illegal move " + illegal);
                expectAt(state, "an illegal move");
            }
        }
        for (int index = 0; index < moves.size(); index++) {
            if (advance(state, moves.move(index), moves.state(index))) {
                kernel.undo(moves.move(index));
                expectAt(state, "undo");
            }
            int move = moves.move(index);
            long cost = moves.cost(index);
            expect(
                    kernel.cost(move) == cost,
                    () -> "says that the move " + trial.name(state, move) + " costs " + kernel.cost(move) + ", not "
                            + cost);
        }
    }

    /** Tries the move under limits that are too low, then makes it, unless it leads to a dead end. */
    private boolean advance(int[] state, int move, int[] next) {
        expect(move < kernel.moveCount(), () -> "counts " + kernel.moveCount() + " moves, but one has the id " + move);
        int estimate = estimate(next);
        for (int limit : new int[] {estimate - 1, (estimate - 1) >> 1}) {
            int answer = kernel.advance(move, limit);
            expect(answer > limit && answer <= estimate, () -> mismatch(state, move, limit, answer, estimate));
            expectAt(state, "a move past the limit");
        }
        if (estimate == Kernel.NEVER) {
            return false;
        }
        int limit = trial.random.nextBoolean() ? estimate : ANY_ESTIMATE;
        int answer = kernel.advance(move, limit);
        expect(answer == estimate, () -> mismatch(state, move, limit, answer, estimate));
        expectAt(next, "a move");
        return true;
    }

    private void walk(int[] origin) {
        Deque<Map.Entry<Integer, int[]>> made = new ArrayDeque<>();
        int[] here = origin;
        load(origin);
        long length = Math.min(WALK_LENGTH, 2 + 100L * trial.mostStates / (1 + trial.branching * origin.length));
        for (int step = 0; step < length; step++) {
            tryEveryMove(here);
            if (moves.size() > 0 && (made.isEmpty() || trial.random.nextInt(4) > 0)) {
                int index = trial.random.nextInt(moves.size());
                if (advance(here, moves.move(index), moves.state(index))) {
                    made.push(Map.entry(moves.move(index), here));
                    here = moves.state(index).clone();
                }
            } else if (!made.isEmpty()) {
                Map.Entry<Integer, int[]> last = made.pop();
                kernel.undo(last.getKey());
                here = last.getValue();
                expectAt(here, "undo on a walk");
            }
        }
    }

    private void expectAt(int[] state, String after) {
        Arrays.fill(working, -1);
        kernel.read(working);
        expect(
                Arrays.equals(working, state),
                () -> "is at " + Arrays.toString(working) + " after " + after + ", not at " + Arrays.toString(state));
        boolean goal = trial.problem.isGoal(state);
        expect(
                kernel.isGoal() == goal || estimate(state) > 0,
                () -> (goal ? "misses the goal " : "sees a goal in ") + trial.print(state));
    }

    private String mismatch(int[] state, int move, int limit, int answer, int estimate) {
        return "gives " + answer + " for the move " + trial.name(state, move) + " at " + trial.print(state)
                + " under the limit " + limit + ", where the estimate after it is " + estimate;
    }

    private int estimate(int[] state) {
        return (int) Math.min(estimator.estimate(state), Kernel.NEVER);
    }

    private void expect(boolean holds, Supplier<String> otherwise) {
        require(holds, () -> "the kernel of " + heuristic + " " + otherwise.get());
    }
}
