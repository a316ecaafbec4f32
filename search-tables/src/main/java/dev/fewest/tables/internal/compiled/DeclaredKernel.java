package dev.fewest.tables.internal.compiled;

import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import java.util.Arrays;

/** The part of a kernel that is the same for any heuristic on declared rules: a stack of states. */
public abstract class DeclaredKernel implements Kernel {
    protected final CompiledMoves moves;
    /** How many moves have been made and not taken back. */
    protected int depth;

    private final Problem problem;
    private int[][] states;

    protected DeclaredKernel(Problem problem, CompiledMoves moves) {
        this.problem = problem;
        this.moves = moves;
        states = new int[2][moves.slots()];
    }

    /** An estimate as a kernel gives it. */
    protected static int narrowed(long estimate) {
        return estimate == Long.MAX_VALUE ? NEVER : (int) Math.min(estimate, NEVER - 1);
    }

    protected final void reset(int[] state) {
        depth = 0;
        System.arraycopy(state, 0, states[0], 0, state.length);
    }

    protected final int[] state() {
        return states[depth];
    }

    /** The state after a legal move, which becomes the working one on {@link #descend}. */
    protected final int[] child(int move) {
        moves.apply(move, states[depth], states[depth + 1]);
        return states[depth + 1];
    }

    protected final void descend() {
        if (++depth + 1 == states.length) {
            states = Arrays.copyOf(states, 2 * states.length);
            for (int level = depth + 1; level < states.length; level++) {
                states[level] = new int[moves.slots()];
            }
        }
    }

    @Override
    public final int moveCount() {
        return moves.count();
    }

    @Override
    public final int cost(int move) {
        return moves.cost(move);
    }

    @Override
    public final void undo(int move) {
        depth--;
    }

    @Override
    public final boolean isGoal() {
        return problem.isGoal(state());
    }

    @Override
    public final void read(int[] state) {
        System.arraycopy(state(), 0, state, 0, state.length);
    }
}
