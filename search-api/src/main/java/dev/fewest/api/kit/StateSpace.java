package dev.fewest.api.kit;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A problem as a graph of codes, read forwards or backwards. Immutable, and shared by threads.
 *
 * <p>If the problem has a {@linkplain Problem#canonical canonical form}, twins share one code, which decodes to the
 * canonical one. Move ids are then those of that twin, so give a solution as a {@linkplain #playable path of states}.
 */
public final class StateSpace {
    private final Problem problem;
    private final Codec codec;
    private final int slots;
    private final boolean reversed;
    private final @Nullable UnaryOperator<int[]> canonical;
    private final long @Nullable [] onlyGoal;

    private StateSpace(Problem problem, Codec codec, boolean reversed, @Nullable UnaryOperator<int[]> canonical) {
        this.problem = problem;
        this.codec = codec;
        this.reversed = reversed;
        this.canonical = canonical;
        slots = problem.rules().shape().slots();
        List<int[]> goals = problem.goals().orElse(List.of());
        if (canonical != null) {
            for (int[] goal : goals) {
                if (!problem.isGoal(canonical(goal))) {
                    throw broken(
                            "the canonical twin of the goal " + problem.rules().print(goal) + " is no goal");
                }
            }
        }
        onlyGoal = goals.size() == 1 ? encode(goals.get(0)) : null;
    }

    /** The problem's moves from its start, with twins merged. */
    public static StateSpace of(Problem problem, Codec codec) {
        return new StateSpace(problem, codec, false, problem.canonical().orElse(null));
    }

    /** This space in the other direction. To expand backwards the problem needs predecessors. */
    public StateSpace reversed() {
        return new StateSpace(problem, codec, !reversed, canonical);
    }

    /**
     * This space with twins kept apart. A search needs that if it relies on consistency or on estimates from the start,
     * since neither carries over from a state to its twin.
     */
    public StateSpace unmerged() {
        return new StateSpace(problem, codec, reversed, null);
    }

    /** The problem. */
    public Problem problem() {
        return problem;
    }

    /** The codec, which knows nothing of twins. */
    public Codec codec() {
        return codec;
    }

    /** How many words a code takes. */
    public int words() {
        return codec.words();
    }

    /** Whether it runs from the goals, against the moves. */
    public boolean isReversed() {
        return reversed;
    }

    /** Whether twins share a code. */
    public boolean mergesTwins() {
        return canonical != null;
    }

    /** The distinct codes at which a search begins: the start's, or if reversed the goals', which must be listed. */
    public List<long[]> roots() {
        if (!reversed) {
            return List.of(encode(problem.start()));
        }
        Set<long[]> codes = new TreeSet<>(Arrays::compare);
        for (int[] goal : problem.goals().orElseThrow()) {
            codes.add(encode(goal));
        }
        return List.copyOf(codes);
    }

    /** The state's code, in a new array. */
    public long[] encode(int[] state) {
        long[] code = new long[words()];
        codec.encode(canonical(state), code, 0);
        return code;
    }

    /** The code's state, in a new array. */
    public int[] decode(long[] codes, int at) {
        int[] state = new int[slots];
        codec.decode(codes, at, state);
        return state;
    }

    /** A new expander, for one thread. */
    public Expander expander() {
        return new Expander(this, canonical, onlyGoal);
    }

    /** Turns decoded states, from the start's to a goal, into those that the real start passes through. */
    public List<int[]> playable(List<int[]> decoded) {
        if (canonical == null) {
            return decoded;
        }
        List<int[]> path = new ArrayList<>(List.of(problem.start()));
        Moves moves = new Moves(problem.rules());
        for (int[] twin : decoded.subList(1, decoded.size())) {
            int[] here = path.get(path.size() - 1);
            moves.from(here);
            int cheapest = -1;
            for (int index = 0; index < moves.size(); index++) {
                if ((cheapest < 0 || moves.cost(index) < moves.cost(cheapest))
                        && Arrays.equals(canonical(moves.state(index)), twin)) {
                    cheapest = index;
                }
            }
            if (cheapest < 0) {
                throw broken(problem.rules().print(here) + " lacks a move that its canonical twin has");
            }
            path.add(moves.state(cheapest).clone());
        }
        return path;
    }

    int[] canonical(int[] state) {
        return canonical == null ? state : canonical.apply(state.clone());
    }

    IllegalStateException broken(String promise) {
        return new IllegalStateException(
                promise + "; run fewest check puzzle " + problem.puzzle().name());
    }
}
