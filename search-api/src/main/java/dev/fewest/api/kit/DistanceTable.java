package dev.fewest.api.kit;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The exact distance from each of many states to its nearest goal, with costs and one-way moves. The states are numbered
 * from 0, and {@linkplain Problem#canonical twins} are one. It is immutable, threads may share it, and it stays usable
 * after the run that built it.
 */
public final class DistanceTable {
    /** The distance of a state that reaches no goal within the radius, or is not in the table. */
    public static final long NONE = Retrograde.NONE;

    private final StateSpace space;
    private final Numbering states;
    private final MoveGraph moves;
    private final WordList distances;
    private final WordList nearestFirst;
    private final long radius;

    private DistanceTable(Retrograde built) {
        space = built.space;
        states = built.states;
        moves = built.moves;
        distances = built.distances;
        nearestFirst = built.nearestFirst;
        radius = built.radius;
    }

    /**
     * All that the start can reach, even past a goal, for any problem: one pass forwards, which numbers the states
     * breadth first from the start and keeps their moves, and one back.
     */
    public static DistanceTable ofReachable(Problem problem, SearchContext context) {
        return new DistanceTable(
                builder(problem, problem.rules().unitCosts(), context).reachable());
    }

    /** As {@link #ofReachable}, with every move taken to cost 1. */
    public static DistanceTable ofReachableInMoves(Problem problem, SearchContext context) {
        return new DistanceTable(builder(problem, true, context).reachable());
    }

    /**
     * Every state within {@code maxDistance} of a goal, whether or not the start reaches it. The problem needs
     * predecessors and listable goals. No moves are kept.
     */
    public static DistanceTable nearGoals(Problem problem, long maxDistance, SearchContext context) {
        return new DistanceTable(
                builder(problem, problem.rules().unitCosts(), context).nearGoals(maxDistance, Long.MAX_VALUE));
    }

    /**
     * As {@link #nearGoals}, out to whatever {@link #radius} keeps the table to about {@code maxStates}. This is for
     * heuristics: it counts no expansions.
     */
    public static DistanceTable ofAbout(long maxStates, StateSpace space, Budget budget) {
        boolean unitCosts = space.problem().rules().unitCosts();
        return new DistanceTable(new Retrograde(space, unitCosts, budget, null).nearGoals(Long.MAX_VALUE, maxStates));
    }

    private static Retrograde builder(Problem problem, boolean unitCosts, SearchContext context) {
        Codec codec = context.denseCodec()
                .filter(dense -> dense.stepper().isPresent())
                .orElseGet(context::codec);
        return new Retrograde(StateSpace.of(problem, codec), unitCosts, context, context.meter());
    }

    /** It holds all the states up to this distance, and at most a part of the next layer; {@link Long#MAX_VALUE} if it has all. */
    public long radius() {
        return radius;
    }

    /** The problem. */
    public Problem problem() {
        return space.problem();
    }

    /** How many states it holds. */
    public int size() {
        return states.size();
    }

    /** How many of them have a distance. */
    public int solvable() {
        return (int) nearestFirst.size();
    }

    /** The index of the state at a rank below {@link #solvable()}, in rising order of distance. */
    public int nearest(int rank) {
        return (int) nearestFirst.get(Objects.checkIndex(rank, solvable()));
    }

    /** A copy of the state with this index; of twins, the canonical one. */
    public int[] state(int index) {
        long[] code = new long[space.words()];
        states.read(Objects.checkIndex(index, size()), code);
        return space.decode(code, 0);
    }

    /** The index of a state of the problem, or -1 if it is not in the table. */
    public int indexOf(int[] state) {
        if (!problem().rules().shape().contains(state)) {
            return -1;
        }
        // A codec need not cover states that are out of reach, and may give one of those another's code.
        int index = states.find(space.encode(state), 0);
        return index >= 0 && Arrays.equals(state(index), space.canonical(state)) ? index : -1;
    }

    /** The index of a code of the space that the table was {@linkplain #ofAbout given}, or -1. */
    public int indexOf(long[] codes, int at) {
        return states.find(codes, at);
    }

    /** The distance of the state with this index, or {@link #NONE}. */
    public long distance(int index) {
        return distances.get(Objects.checkIndex(index, size()));
    }

    /** The state's distance, or {@link #NONE}. */
    public long distance(int[] state) {
        int index = indexOf(state);
        return index < 0 ? NONE : distance(index);
    }

    /** The ids of the state's moves that begin a cheapest solution; none at a goal, or if its distance is none. */
    public int[] bestMoves(int[] state) {
        long distance = distance(state);
        if (distance == NONE || problem().isGoal(state)) {
            return new int[0];
        }
        Moves legal = new Moves(problem().rules()).from(state);
        IntPredicate keepsPar = index -> {
            long after = distance(legal.state(index));
            return after != NONE && after + (moves.unitCosts ? 1 : legal.cost(index)) == distance;
        };
        return IntStream.range(0, legal.size())
                .filter(keepsPar)
                .map(legal::move)
                .toArray();
    }

    /** How many moves the state with this index has, in a table that keeps them. They are in no set order. */
    public int moveCount(int index) {
        Objects.checkIndex(index, moves.states());
        return (int) (moves.first(index + 1) - moves.first(index));
    }

    /** The index of the state that a move leads to, where {@code nth} is below {@link #moveCount}. */
    public int successor(int index, int nth) {
        return moves.target(position(index, nth));
    }

    /** The cost of that move. */
    public long moveCost(int index, int nth) {
        return moves.cost(position(index, nth));
    }

    private long position(int index, int nth) {
        return Objects.checkIndex(nth, moveCount(index)) + moves.first(index);
    }
}
