package dev.fewest.check.internal.graph;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Picture.Link;
import java.util.BitSet;

/** Draws a small graph with its costs. The report lays it out. */
final class GraphPicture {
    private static final int MOST_NODES = 24;
    private static final int MOST_EDGES = 60;

    private static final double LETTER = 0.36;
    private static final double WIDEST_NODE = 8;

    private static final int HERE = 0xF6C453;
    private static final int GOAL = 0x7FD1A0;
    private static final int OTHER = 0xC9CFDA;

    private GraphPicture() {}

    static boolean fits(Graph graph) {
        return graph.size() <= MOST_NODES && graph.edges().size() <= MOST_EDGES;
    }

    static Picture of(Graph graph, BitSet goals, int here) {
        Picture.Builder picture = Picture.network().key(HERE, "here").key(GOAL, "a goal");
        for (int node = 0; node < graph.size(); node++) {
            String name = graph.name(node);
            double width = Math.min(WIDEST_NODE, 1 + LETTER * Math.max(0, name.length() - 2));
            picture.add(Figure.pill(name, 0, 0, width, 1)
                    .labelled(name)
                    .coloured(node == here ? HERE : goals.get(node) ? GOAL : OTHER));
        }
        EdgeList edges = graph.edges();
        for (int edge = 0; edge < edges.size(); edge++) {
            String from = edges.get(edge).from();
            String to = edges.get(edge).to();
            String cost = graph.unitCosts() ? "" : graph.scale().print(edges.cost(edge));
            picture.link(
                    edges.isTwoWay(edge)
                            ? Link.twoWay(from, to, cost)
                                    .forMoves(graph.moveName(2 * edge), graph.moveName(2 * edge + 1))
                            : Link.oneWay(from, to, cost).forMoves(graph.moveName(2 * edge)));
        }
        return picture.build();
    }
}
