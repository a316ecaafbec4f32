package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A graph's edges in arrays, since there may be a million. Costs count in the finest decimal that any of them has. */
final class EdgeList extends AbstractList<Edge> {
    private final NodeNames nodes = new NodeNames();
    private final BitSet twoWay = new BitSet();

    /** Edge {@code e} runs from node {@code ends[2e]} to node {@code ends[2e + 1]}. */
    private int[] ends = new int[16];

    private long[] costs = new long[8];
    private long highest;
    private CostScale scale = CostScale.WHOLE;
    private int size;

    /** These edges in arrays, with the nodes numbered as they are listed. */
    static EdgeList of(List<String> nodes, List<Edge> edges) {
        if (edges instanceof EdgeList packed) {
            return packed;
        }
        EdgeList packed = new EdgeList();
        nodes.forEach(packed.nodes::number);
        edges.forEach(edge -> packed.append(edge.from(), edge.to(), edge.twoWay(), edge.cost()));
        return packed;
    }

    /** Adds an edge whose cost is in the user's unit, as {@link GraphText#cost} gives it. */
    void link(String from, String to, boolean bothWays, BigDecimal cost) {
        while (cost.scale() > scale.decimals()) {
            scale = CostScale.ofDecimals(scale.decimals() + 1);
            highest = checked(10 * highest);
            Arrays.setAll(costs, edge -> 10 * costs[edge]);
        }
        long steps =
                scale.decimals() == 0 ? cost.longValue() : scale.toCost(cost).orElse(Long.MAX_VALUE);
        highest = Math.max(highest, checked(steps));
        append(from, to, bothWays, steps);
    }

    private long checked(long cost) {
        if (cost > Moves.MAX_COST) {
            throw new InputException("costs are exact, so where one has " + scale.decimals()
                    + " decimals none can pass " + scale.print(Moves.MAX_COST) + ": round them to fewer decimals");
        }
        return cost;
    }

    private void append(String from, String to, boolean bothWays, long cost) {
        GraphText.requireWithinLimits(0, size + 1L);
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, 2 * size);
            ends = Arrays.copyOf(ends, 4 * size);
        }
        ends[2 * size] = nodes.number(from);
        ends[2 * size + 1] = nodes.number(to);
        twoWay.set(size, bothWays);
        costs[size++] = cost;
    }

    NodeNames nodes() {
        return nodes;
    }

    CostScale scale() {
        return scale;
    }

    /** The node that a move leaves; it reaches {@code origin(move ^ 1)}. See {@link Graph} for the ids of moves. */
    int origin(int move) {
        return ends[move];
    }

    boolean isTwoWay(int edge) {
        return twoWay.get(edge);
    }

    long cost(int edge) {
        return costs[edge];
    }

    @Override
    public Edge get(int edge) {
        Objects.checkIndex(edge, size);
        return new Edge(nodes.get(ends[2 * edge]), nodes.get(ends[2 * edge + 1]), isTwoWay(edge), costs[edge]);
    }

    @Override
    public int size() {
        return size;
    }
}
