package dev.fewest.check.internal.graph;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Picture.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws a small graph with its costs: in columns by the edges from the start, or in a ring if those are too many. */
final class GraphPicture implements Function<int[], Picture> {
    private static final int MOST_NODES = 24;
    private static final int MOST_EDGES = 60;
    private static final int MOST_EACH_WAY = 6;

    private static final double WIDEST_NODE = 2.5;
    private static final double LETTER = 0.28;
    private static final double EDGE_LENGTH = 1.4;
    private static final double ROW = 2;

    private static final int HERE = 0xF6C453;
    private static final int GOAL = 0x7FD1A0;
    private static final int OTHER = 0xC9CFDA;

    private record Point(double x, double y) {}

    private final Graph graph;
    private final int start;
    private final BitSet goals;

    GraphPicture(Graph graph, int start, BitSet goals) {
        this.graph = graph;
        this.start = start;
        this.goals = goals;
    }

    static boolean fits(Graph graph) {
        return graph.size() <= MOST_NODES && graph.edges().size() <= MOST_EDGES;
    }

    @Override
    public Picture apply(int[] state) {
        double widest =
                IntStream.range(0, graph.size()).mapToDouble(this::width).max().orElseThrow();
        List<List<Integer>> columns = columns();
        int rows = columns.stream().mapToInt(List::size).max().orElseThrow();
        List<Point> places = Math.max(columns.size(), rows) <= MOST_EACH_WAY
                ? inColumns(columns, rows, widest + EDGE_LENGTH)
                : inRing(widest + EDGE_LENGTH);
        Picture.Builder picture = Picture.builder(
                places.stream().mapToDouble(Point::x).max().orElseThrow() + widest,
                places.stream().mapToDouble(Point::y).max().orElseThrow() + 1);
        List<Integer> nodes = columns.stream().flatMap(List::stream).toList();
        for (int at = 0; at < nodes.size(); at++) {
            int node = nodes.get(at);
            Point place = places.get(at);
            picture.add(Figure.pill(graph.name(node), place.x() + (widest - width(node)) / 2, place.y(), width(node), 1)
                    .labelled(graph.name(node))
                    .coloured(node == graph.node(state) ? HERE : goals.get(node) ? GOAL : OTHER));
        }
        IntStream.range(0, graph.edges().size()).mapToObj(this::link).forEach(picture::link);
        return picture.build();
    }

    private double width(int node) {
        return Math.min(WIDEST_NODE, 1 + LETTER * Math.max(0, graph.name(node).length() - 2));
    }

    private Link link(int edge) {
        EdgeList edges = graph.edges();
        String from = graph.name(edges.origin(2 * edge));
        String to = graph.name(edges.origin(2 * edge + 1));
        String cost = graph.unitCosts() ? "" : graph.scale().print(edges.cost(edge));
        return edges.isTwoWay(edge) ? Link.twoWay(from, to, cost) : Link.oneWay(from, to, cost);
    }

    /** Breadth first from the start, and then from each node that is left over. */
    private List<List<Integer>> columns() {
        List<List<Integer>> columns = new ArrayList<>();
        BitSet placed = new BitSet();
        for (int root = start; root < graph.size(); root = placed.nextClearBit(0)) {
            List<Integer> column = List.of(root);
            while (!column.isEmpty()) {
                columns.add(column);
                column.forEach(placed::set);
                column = column.stream()
                        .flatMap(node -> graph.leaving(node).stream())
                        .map(Graph.Arc::to)
                        .filter(node -> !placed.get(node))
                        .distinct()
                        .toList();
            }
        }
        return columns;
    }

    private static List<Point> inColumns(List<List<Integer>> columns, int rows, double apart) {
        List<Point> places = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            int height = columns.get(column).size();
            for (int row = 0; row < height; row++) {
                places.add(new Point(column * apart, (row + (rows - height) / 2.0) * ROW));
            }
        }
        return places;
    }

    private List<Point> inRing(double apart) {
        double radius = graph.size() * apart / (2 * Math.PI);
        return IntStream.range(0, graph.size())
                .mapToDouble(at -> 2 * Math.PI * at / graph.size())
                .mapToObj(angle -> new Point(radius * (1 - Math.cos(angle)), radius * (1 - Math.sin(angle))))
                .toList();
    }
}
