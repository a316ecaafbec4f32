package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of one graph. Edge {@code e} gives move {@code 2e}, and move {@code 2e + 1} if it also runs backwards. */
final class Graph implements Rules {
    static final long UNREACHABLE = Estimator.DEAD_END;

    private static final int LARGE_ID = 1 << 30;
    private static final int EDGES_HASHED = 16;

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
    private final Layout layout;
    private final int firstId;
    private final boolean unitCosts;

    Graph(GraphSpec spec) {
        edges = EdgeList.of(spec.nodes, spec.edges);
        scale = spec.scale;
        layout = Layout.of(edges.nodes(), spec.abilities);
        firstId = spec.abilities.contains(Ability.LARGE_IDS) ? LARGE_ID : 0;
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

    long cost(int id) {
        return edges.cost((id - firstId) / 2);
    }

    EdgeList edges() {
        return edges;
    }

    CostScale scale() {
        return scale;
    }

    /** The ids of all moves. */
    IntStream ids() {
        return IntStream.of(leaving.moves).map(move -> firstId + move);
    }

    /** The ids of the moves from a node, in rising order. */
    int[] idsFrom(int node) {
        int[] ids = new int[leaving.degree(node)];
        Arrays.setAll(ids, index -> firstId + leaving.moves[leaving.first[node] + index]);
        return ids;
    }

    int from(int id) {
        return edges.origin(id - firstId);
    }

    int to(int id) {
        return from(id ^ 1);
    }

    String name(int node) {
        return edges.nodes().get(node);
    }

    int node(String name) {
        return Objects.checkIndex(edges.nodes().find(name), size());
    }

    int node(int[] state) {
        return layout.node(state);
    }

    int[] state(int node) {
        int[] state = new int[shape().slots()];
        write(node, state);
        return state;
    }

    void write(int node, int[] state) {
        layout.write(node, state);
    }

    @Override
    public Shape shape() {
        return layout.shape();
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
            write(links.farEnd(move), out.add(firstId + move, edges.cost(move / 2)));
        }
    }

    /** The node that the move leads to; of parallel edges, the later ones are {@code A/2}, {@code A/3} and so on. */
    @Override
    public String moveName(int[] state, int id) {
        return moveName(id - firstId);
    }

    String moveName(int move) {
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

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Graph that
                        && layout.getClass() == that.layout.getClass()
                        && firstId == that.firstId
                        && scale.equals(that.scale)
                        && edges.nodes().equals(that.edges.nodes())
                        && edges.equals(that.edges));
    }

    @Override
    public int hashCode() {
        return Objects.hash(size(), edges.size(), edges.subList(0, Math.min(edges.size(), EDGES_HASHED)));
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
