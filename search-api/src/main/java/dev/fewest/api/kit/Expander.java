package dev.fewest.api.kit;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lists a code's neighbours in the direction of its {@link StateSpace}, by the codec's stepper where there is one. It
 * does not count them: that is for the caller's meter. For one thread.
 */
public final class Expander {
    /** What {@link #undo} gives where it does not know; it is no move's id. */
    public static final int NO_MOVE = -1;

    private final Problem problem;
    private final Codec codec;
    private final int words;
    private final @Nullable UnaryOperator<int[]> canonical;
    private final long @Nullable [] onlyGoal;
    private final @Nullable Stepper stepper;
    private final @Nullable Predecessors predecessors;
    private final @Nullable IntUnaryOperator inverses;
    private final Moves plain;
    private final int[] parent;
    private final int[] decoded;
    private long[] codes;
    private int[] moves;

    Expander(StateSpace space, @Nullable UnaryOperator<int[]> canonical, long @Nullable [] onlyGoal) {
        this.canonical = canonical;
        this.onlyGoal = onlyGoal;
        problem = space.problem();
        codec = space.codec();
        words = codec.words();
        predecessors = space.isReversed() && !problem.isReversible()
                ? problem.predecessors().orElseThrow()
                : null;
        inverses = canonical == null ? problem.inverses().orElse(null) : null;
        boolean steppable = predecessors == null && canonical == null && words == 1;
        stepper = steppable ? codec.stepper().orElse(null) : null;
        plain = new Moves(problem.quickRules());
        parent = new int[problem.rules().shape().slots()];
        decoded = new int[parent.length];
        int room = stepper == null ? 0 : stepper.maxMoves();
        codes = new long[room];
        moves = new int[room];
    }

    /** Returns how many neighbours the code has; they stay readable until the next call. */
    public int expand(long[] from, int at) {
        return stepper != null ? stepper.step(from[at], codes, moves) : expandPlainly(from, at);
    }

    private int expandPlainly(long[] from, int at) {
        codec.decode(from, at, parent);
        int count = (predecessors == null ? plain.from(parent) : plain.into(parent, predecessors)).size();
        if (count > moves.length) {
            moves = new int[2 * count];
            codes = new long[Math.multiplyExact(2 * count, words)];
        }
        for (int index = 0; index < count; index++) {
            int[] state = plain.state(index);
            codec.encode(canonical == null ? state : canonical.apply(state), codes, index * words);
            moves[index] = plain.move(index);
        }
        return count;
    }

    /** The neighbours' codes, one after another: neighbour {@code index} is at {@code index * words}. */
    public long[] codes() {
        return codes;
    }

    /** The id of the move to a neighbour. Backwards, ids mean nothing but to {@link #undo}. */
    public int move(int index) {
        return moves[index];
    }

    /** The id of the neighbour's move that leads straight back, which a search may skip, or {@link #NO_MOVE}. */
    public int undo(int index) {
        return inverses == null ? NO_MOVE : inverses.applyAsInt(moves[index]);
    }

    /** The cost of the move to a neighbour. */
    public long cost(int index) {
        return stepper != null ? stepper.cost(moves[index]) : plain.cost(index);
    }

    /** A neighbour as a vector, which the next call of any method may overwrite. */
    public int[] state(int index) {
        if (stepper == null && canonical == null) {
            return plain.state(index);
        }
        codec.decode(codes, index * words, decoded);
        return decoded;
    }

    /** Whether a code is a goal's. Where there is one goal, nothing is decoded. */
    public boolean isGoal(long[] tested, int at) {
        if (onlyGoal != null) {
            return tested[at] == onlyGoal[0] && Arrays.equals(onlyGoal, 0, words, tested, at, at + words);
        }
        codec.decode(tested, at, decoded);
        return problem.isGoal(decoded);
    }
}
