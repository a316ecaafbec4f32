package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** The rules of one graph. Edge {@code e} gives move {@code 2e}, and move {@code 2e + 1} if it also runs backwards. */
final class Graph implements Rules {
    static final long UNREACHABLE = Estimator.DEAD_END;

    private static final int WIDE_SLOTS = 6;
    private static final int WIDE_RANGE = 1 << 30;

    /** One direction of an edge. */
    record Arc(int move, int from, int to, long cost) {}

    private record Reached(int node, long cost) {}

    /** The moves at each node: those of node {@code n} are {@code moves[first[n]]} up to {@code first[n + 1]}. */
    private final class Incidence {
        final int[] first = new int[size() + 2];
        final int[] moves;

        /** 0 to list moves by the node that they leave, 1 by the node that they reach. */
        final int end;

        Incidence(int end) {
            this.end = end;
            allMoves().forEach(move -> first[edges.origin(move ^ end) + 2]++);
            for (int node = 2; node < first.length; node++) {
                first[node] += first[node - 1];
            }
            moves = new int[first[first.length - 1]];
            allMoves().forEach(move -> moves[first[edges.origin(move ^ end) + 1]++] = move);
        }

        int degree(int node) {
            return first[node + 1] - first[node];
        }

        int farEnd(int move) {
            return edges.origin(move ^ end ^ 1);
        }
    }

    private final EdgeList edges;
    private final CostScale scale;
    private final Incidence leaving;
    private final Incidence entering;
    private final boolean wide;
    private final boolean unitCosts;

    Graph(GraphSpec spec) {
        edges = EdgeList.of(spec.nodes(), spec.edges());
        scale = spec.scale();
        wide = spec.abilities().contains(Ability.WIDE);
        unitCosts = scale.decimals() == 0 && IntStream.range(0, edges.size()).allMatch(edge -> edges.cost(edge) == 1);
        leaving = new Incidence(0);
        entering = new Incidence(1);
    }

    private IntStream allMoves() {
        return IntStream.range(0, moveCount()).filter(move -> move % 2 == 0 || edges.isTwoWay(move / 2));
    }

    int size() {
        return edges.nodes().size();
    }

    int moveCount() {
        return 2 * edges.size();
    }

    EdgeList edges() {
        return edges;
    }

    CostScale scale() {
        return scale;
    }

    List<Arc> arcs() {
        return arcs(leaving.moves, 0, leaving.moves.length);
    }

    List<Arc> leaving(int node) {
        return arcs(leaving.moves, leaving.first[node], leaving.degree(node));
    }

    private List<Arc> arcs(int[] moves, int first, int count) {
        return new AbstractList<>() {
            @Override
            public Arc get(int index) {
                int move = moves[first + Objects.checkIndex(index, count)];
                return new Arc(move, edges.origin(move), edges.origin(move ^ 1), edges.cost(move / 2));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    String name(int node) {
        return edges.nodes().get(node);
    }

    int node(String name) {
        return Objects.checkIndex(edges.nodes().find(name), size());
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
        list(leaving, node(state), out);
    }

    void before(int[] state, Moves out) {
        list(entering, node(state), out);
    }

    private void list(Incidence links, int node, Moves out) {
        for (int at = links.first[node]; at < links.first[node + 1]; at++) {
            int move = links.moves[at];
            write(links.farEnd(move), out.add(move, edges.cost(move / 2)));
        }
    }

    /** The node that the move leads to; of parallel edges, the later ones are {@code A/2}, {@code A/3} and so on. */
    @Override
    public String moveName(int[] state, int move) {
        int from = edges.origin(move);
        int to = edges.origin(move ^ 1);
        boolean outwards = leaving.degree(from) < entering.degree(to);
        Incidence links = outwards ? leaving : entering;
        int rank = 1;
        for (int at = links.first[outwards ? from : to]; links.moves[at] != move; at++) {
            rank += links.farEnd(links.moves[at]) == (outwards ? to : from) ? 1 : 0;
        }
        String word = name(to).replace(' ', '_');
        return rank == 1 ? word : word + "/" + rank;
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
        return costs(targets, entering);
    }

    /** The cost to each node from the origin, or {@link #UNREACHABLE}. */
    long[] costsFrom(int origin) {
        return costs(new int[] {origin}, leaving);
    }

    private long[] costs(int[] origins, Incidence links) {
        long[] costs = new long[size()];
        Arrays.fill(costs, UNREACHABLE);
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        for (int origin : origins) {
            costs[origin] = 0;
            open.add(new Reached(origin, 0));
        }
        for (Reached next = open.poll(); next != null; next = open.poll()) {
            int node = next.node();
            for (int at = links.first[node]; next.cost() == costs[node] && at < links.first[node + 1]; at++) {
                int far = links.farEnd(links.moves[at]);
                long cost = next.cost() + edges.cost(links.moves[at] / 2);
                if (cost < costs[far]) {
                    costs[far] = cost;
                    open.add(new Reached(far, cost));
                }
            }
        }
        return costs;
    }
}
