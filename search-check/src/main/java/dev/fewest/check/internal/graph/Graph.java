package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToIntFunction;

/** The rules of one graph. Edge {@code e} gives move {@code 2e}, and move {@code 2e + 1} if it also runs backwards. */
final class Graph implements Rules {
    static final long UNREACHABLE = Estimator.DEAD_END;

    private static final int WIDE_SLOTS = 6;
    private static final int WIDE_RANGE = 1 << 30;

    /** One direction of an edge. */
    record Arc(int move, int from, int to, long cost) {}

    private record Reached(int node, long cost) {}

    private final List<String> names;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Arc> arcs = new ArrayList<>();
    private final List<List<Arc>> leaving = new ArrayList<>();
    private final List<List<Arc>> entering = new ArrayList<>();
    private final boolean wide;
    private final boolean unitCosts;
    private final int moveCount;

    Graph(GraphSpec spec) {
        names = spec.nodes();
        wide = spec.abilities().contains(Ability.WIDE);
        unitCosts = spec.edges().stream().allMatch(edge -> edge.cost() == 1);
        moveCount = 2 * spec.edges().size();
        for (String name : names) {
            numbers.put(name, numbers.size());
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        int move = 0;
        for (Edge edge : spec.edges()) {
            add(new Arc(move, node(edge.from()), node(edge.to()), edge.cost()));
            if (edge.twoWay()) {
                add(new Arc(move + 1, node(edge.to()), node(edge.from()), edge.cost()));
            }
            move += 2;
        }
    }

    private void add(Arc arc) {
        arcs.add(arc);
        leaving.get(arc.from()).add(arc);
        entering.get(arc.to()).add(arc);
    }

    int size() {
        return names.size();
    }

    int moveCount() {
        return moveCount;
    }

    List<Arc> arcs() {
        return arcs;
    }

    List<Arc> leaving(int node) {
        return leaving.get(node);
    }

    String name(int node) {
        return names.get(node);
    }

    int node(String name) {
        return Objects.requireNonNull(numbers.get(name), name);
    }

    int node(int[] state) {
        return wide ? state[0] + 2 * state[2] + 4 * state[4] : state[0];
    }

    int[] state(int node) {
        int[] state = new int[wide ? WIDE_SLOTS : 1];
        write(node, state);
        return state;
    }

    /**
     * A wide state packs into three words. For each word there are nodes that differ in it alone, and all states have
     * the same {@link Arrays#hashCode(int[])}, so an engine that compares less than the whole state confuses them.
     */
    void write(int node, int[] state) {
        if (!wide) {
            state[0] = node;
            return;
        }
        state[0] = node % 2;
        state[2] = node / 2 % 2;
        state[4] = node / 4;
        for (int slot = 0; slot < WIDE_SLOTS; slot += 2) {
            state[slot + 1] = WIDE_RANGE - 1 - 31 * state[slot];
        }
    }

    @Override
    public Shape shape() {
        return wide ? Shape.uniform(WIDE_SLOTS, WIDE_RANGE) : Shape.of(size());
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (Arc arc : leaving(node(state))) {
            write(arc.to(), out.add(arc.move(), arc.cost()));
        }
    }

    void before(int[] state, Moves out) {
        for (Arc arc : entering.get(node(state))) {
            write(arc.from(), out.add(arc.move(), arc.cost()));
        }
    }

    /** The node that the move leads to; of parallel edges, the later ones are {@code A/2}, {@code A/3} and so on. */
    @Override
    public String moveName(int[] state, int move) {
        List<Arc> choices = leaving(node(state));
        int to = choices.stream()
                .filter(arc -> arc.move() == move)
                .findFirst()
                .orElseThrow()
                .to();
        long rank = choices.stream()
                .filter(arc -> arc.to() == to && arc.move() <= move)
                .count();
        return rank == 1 ? name(to) : name(to) + "/" + rank;
    }

    @Override
    public String print(int[] state) {
        return name(node(state));
    }

    @Override
    public boolean unitCosts() {
        return unitCosts;
    }

    /** The cost from each node to the nearest target, or {@link #UNREACHABLE}. */
    long[] costsTo(int... targets) {
        return costs(targets, entering, Arc::from);
    }

    /** The cost to each node from the origin, or {@link #UNREACHABLE}. */
    long[] costsFrom(int origin) {
        return costs(new int[] {origin}, leaving, Arc::to);
    }

    private long[] costs(int[] origins, List<List<Arc>> links, ToIntFunction<Arc> farEnd) {
        long[] costs = new long[size()];
        Arrays.fill(costs, UNREACHABLE);
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        for (int origin : origins) {
            open.add(new Reached(origin, 0));
        }
        for (Reached next = open.poll(); next != null; next = open.poll()) {
            if (costs[next.node()] == UNREACHABLE) {
                costs[next.node()] = next.cost();
                for (Arc arc : links.get(next.node())) {
                    open.add(new Reached(farEnd.applyAsInt(arc), next.cost() + arc.cost()));
                }
            }
        }
        return costs;
    }
}
