package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Stepper;
import org.jspecify.annotations.Nullable;

/** Lists a code's neighbours in one direction, by the codec's stepper where there is one. For one thread. */
public final class Expander {
    private final Codec codec;
    private final int words;
    private final @Nullable Stepper stepper;
    private final @Nullable Predecessors predecessors;
    private final Moves plain;
    private final int[] parent;
    private final int[] child;
    private long[] codes;
    private int[] moves;

    private Expander(Problem problem, Codec codec, @Nullable Predecessors predecessors) {
        Rules rules = problem.rules();
        this.codec = codec;
        this.predecessors = predecessors;
        words = codec.words();
        boolean steppable = predecessors == null && words == 1 && rules.unitCosts();
        stepper = steppable ? codec.stepper().orElse(null) : null;
        plain = new Moves(rules);
        parent = new int[rules.shape().slots()];
        child = new int[parent.length];
        int room = stepper == null ? 0 : stepper.maxMoves();
        codes = new long[room];
        moves = new int[room];
    }

    public static Expander forward(Problem problem, Codec codec) {
        return new Expander(problem, codec, null);
    }

    /** Lists predecessors, which the problem must have. Their move ids mean nothing. */
    public static Expander backward(Problem problem, Codec codec) {
        return problem.isReversible()
                ? forward(problem, codec)
                : new Expander(problem, codec, problem.predecessors().orElseThrow());
    }

    public static long[] encode(Codec codec, int[] state) {
        long[] code = new long[codec.words()];
        codec.encode(state, code, 0);
        return code;
    }

    public static int[] decode(Problem problem, Codec codec, long[] codes, int at) {
        int[] state = new int[problem.rules().shape().slots()];
        codec.decode(codes, at, state);
        return state;
    }

    /** Returns how many neighbours there are; they stay readable until the next call. */
    public int expand(long[] code) {
        return stepper != null ? stepper.step(code[0], codes, moves) : expandPlainly(code);
    }

    private int expandPlainly(long[] code) {
        codec.decode(code, 0, parent);
        int count = (predecessors == null ? plain.from(parent) : plain.into(parent, predecessors)).size();
        if (count > moves.length) {
            moves = new int[2 * count];
            codes = new long[Math.multiplyExact(2 * count, words)];
        }
        for (int index = 0; index < count; index++) {
            codec.encode(plain.state(index), codes, index * words);
            moves[index] = plain.move(index);
        }
        return count;
    }

    /** The neighbours' codes, one after another. */
    public long[] codes() {
        return codes;
    }

    public int move(int index) {
        return moves[index];
    }

    public long cost(int index) {
        return stepper != null ? 1 : plain.cost(index);
    }

    /** A neighbour as a vector, which the next call may overwrite. */
    public int[] state(int index) {
        if (stepper == null) {
            return plain.state(index);
        }
        codec.decode(codes, index, child);
        return child;
    }
}
