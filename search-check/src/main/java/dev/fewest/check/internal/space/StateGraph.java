package dev.fewest.check.internal.space;

import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Numbered states of a problem, with the moves of those that were expanded; the start is state 0. Its costs are those
 * of real paths, so they are never too low, and they are exact if the space is whole.
 */
public final class StateGraph {
    /** The cost where no path is known. */
    public static final long NO_PATH = Long.MAX_VALUE;

    /** A move between two numbered states. */
    public record Link(int from, int to, long cost) {}

    private record Reached(int state, long cost) {}

    private final List<int[]> states;
    private final List<List<Link>> leaving;
    private final List<List<Link>> entering = new ArrayList<>();
    private final BitSet expanded;
    private final BitSet connected;
    private final BitSet goals = new BitSet();
    private final boolean whole;
    private final long[] toGoal;
    private final long[] fromStart;
    private final long[] toFrontier;

    /** Calls {@code checkpoint} as it works, so that its own slowness is not taken for a plugin that hangs. */
    StateGraph(
            Problem problem,
            List<int[]> states,
            List<List<Link>> leaving,
            BitSet expanded,
            BitSet connected,
            boolean whole,
            Runnable checkpoint) {
        this.states = states;
        this.leaving = leaving;
        this.expanded = expanded;
        this.connected = connected;
        this.whole = whole;
        for (int[] state : states) {
            checkpoint.run();
            goals.set(entering.size(), problem.isGoal(state.clone()));
            entering.add(new ArrayList<>(2));
        }
        for (List<Link> links : leaving) {
            checkpoint.run();
            links.forEach(link -> entering.get(link.to()).add(link));
        }
        toGoal = costs(goals.stream(), false, Link::cost, checkpoint);
        fromStart = costs(IntStream.of(0), true, Link::cost, checkpoint);
        toFrontier =
                costs(IntStream.range(0, size()).filter(state -> !expanded.get(state)), false, link -> 1, checkpoint);
    }

    public int size() {
        return states.size();
    }

    /** A copy of the state. */
    public int[] state(int number) {
        return states.get(number).clone();
    }

    public List<Link> leaving(int number) {
        return leaving.get(number);
    }

    /** Whether every state that the problem is known to have is here, with its moves. */
    public boolean isWhole() {
        return whole;
    }

    public boolean isExpanded(int number) {
        return expanded.get(number);
    }

    /** Whether the start or a listed goal can reach the state, or be reached from it. */
    public boolean isConnected(int number) {
        return connected.get(number);
    }

    public boolean isGoal(int number) {
        return goals.get(number);
    }

    /** Whether all that the state can reach is here, so that {@link #toGoal} is exact. */
    public boolean isSettled(int number) {
        return toFrontier[number] == NO_PATH;
    }

    public long toGoal(int number) {
        return toGoal[number];
    }

    public long fromStart(int number) {
        return fromStart[number];
    }

    /** The number of moves from each state to a goal, or else from the start to each. */
    public long[] depths(boolean toAGoal) {
        return costs(toAGoal ? goals.stream() : IntStream.of(0), !toAGoal, link -> 1, () -> {});
    }

    private long[] costs(IntStream origins, boolean forwards, ToLongFunction<Link> price, Runnable checkpoint) {
        long[] costs = new long[size()];
        Arrays.fill(costs, NO_PATH);
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        origins.forEach(origin -> {
            costs[origin] = 0;
            open.add(new Reached(origin, 0));
        });
        for (Reached next = open.poll(); next != null; next = open.poll()) {
            checkpoint.run();
            if (next.cost() == costs[next.state()]) {
                for (Link link : (forwards ? leaving : entering).get(next.state())) {
                    int other = forwards ? link.to() : link.from();
                    long cost = next.cost() + price.applyAsLong(link);
                    if (cost < costs[other]) {
                        costs[other] = cost;
                        open.add(new Reached(other, cost));
                    }
                }
            }
        }
        return costs;
    }
}
