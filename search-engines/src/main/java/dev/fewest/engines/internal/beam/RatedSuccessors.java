package dev.fewest.engines.internal.beam;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.table.Tables;
import dev.fewest.engines.internal.space.Estimates;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shows a state's successors with their estimates, through the heuristic's kernel where it has one. For one thread. */
public final class RatedSuccessors {
    /** Receives a successor. The arrays are overwritten by the next. */
    @FunctionalInterface
    interface Visitor {
        void visit(long[] codes, int at, int[] state, long moveCost, long estimate, int undo);
    }

    private final StateSpace space;
    private final Expander expander;
    private final Estimator estimator;
    private final @Nullable Kernel kernel;
    private final IntUnaryOperator inverses;
    private final int[] state;
    private final long[] code;

    public RatedSuccessors(StateSpace space, Heuristic heuristic, Tables tables) {
        Problem problem = space.problem();
        this.space = space;
        expander = space.expander();
        estimator = heuristic.toGoal(tables);
        kernel = problem.rules().unitCosts() && !space.mergesTwins()
                ? heuristic.kernel(tables).orElse(null)
                : null;
        inverses = problem.inverses().orElse(move -> Expander.NO_MOVE);
        state = problem.start();
        code = new long[space.words()];
    }

    StateSpace space() {
        return space;
    }

    /** Shows the start, as if a move that costs nothing had led to it. */
    void visitStart(Visitor visitor) {
        long[] root = space.roots().get(0);
        int[] start = space.decode(root, 0);
        visitor.visit(root, 0, start, 0, Estimates.of(estimator, start), Expander.NO_MOVE);
    }

    /** Shows the successors but for the move {@code back}, and returns how many there are with it. */
    int expand(long[] parent, int back, Visitor visitor) {
        if (kernel != null) {
            return expandInPlace(kernel, parent, back, visitor);
        }
        int count = expander.expand(parent, 0);
        for (int index = 0; index < count; index++) {
            if (expander.move(index) != back) {
                int[] next = expander.state(index);
                long estimate = Estimates.of(estimator, next);
                visitor.visit(
                        expander.codes(),
                        index * code.length,
                        next,
                        expander.cost(index),
                        estimate,
                        expander.undo(index));
            }
        }
        return count;
    }

    private int expandInPlace(Kernel loaded, long[] parent, int back, Visitor visitor) {
        space.codec().decode(parent, 0, state);
        loaded.load(state);
        int count = back == Expander.NO_MOVE ? 0 : 1;
        for (int move = 0; move < loaded.moveCount(); move++) {
            int estimate = move == back ? Kernel.NEVER : loaded.advance(move, Kernel.NEVER - 1);
            if (estimate != Kernel.NEVER) {
                count++;
                loaded.read(state);
                loaded.undo(move);
                space.codec().encode(state, code, 0);
                visitor.visit(code, 0, state, 1, estimate, inverses.applyAsInt(move));
            }
        }
        return count;
    }
}
