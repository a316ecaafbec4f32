package dev.fewest.host.analysis;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A graph that starts at node 0, with loops and parallel edges. A move's name is its index. */
final class Digraph implements Puzzle, Rules {
    record Edge(int to, long cost) {}

    final List<List<Edge>> edges;
    final BitSet goals = new BitSet();
    private boolean unitCosts = true;

    Digraph(int nodes) {
        edges = Stream.<List<Edge>>generate(ArrayList::new).limit(nodes).toList();
    }

    /** Kind 0 has unit costs, kind 1 costs from 1, and kind 2 costs from 0. */
    static Digraph random(Random random, int nodes, int kind) {
        Digraph graph = new Digraph(nodes);
        for (int node = 0; node < nodes; node++) {
            for (int left = node > 0 && random.nextInt(6) == 0 ? 0 : 1 + random.nextInt(4); left > 0; left--) {
                graph.edge(node, random.nextInt(nodes), kind == 0 ? 1 : 2 - kind + random.nextInt(3));
            }
            graph.goals.set(node, random.nextInt(node == 0 ? 30 : 6) == 0);
        }
        return graph;
    }

    Digraph edge(int from, int to, long cost) {
        edges.get(from).add(new Edge(to, cost));
        unitCosts &= cost == 1;
        return this;
    }

    Digraph goal(int node) {
        goals.set(node);
        return this;
    }

    Problem problem() {
        return parse(Source.of("digraph"));
    }

    @Override
    public String name() {
        return "digraph";
    }

    @Override
    public Problem parse(Source source) {
        return Problem.builder(this, source, this)
                .start(0)
                .goal(state -> goals.get(state[0]))
                .build();
    }

    @Override
    public List<Source> examples() {
        return List.of();
    }

    @Override
    public Shape shape() {
        return Shape.of(edges.size());
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (Edge edge : edges.get(state[0])) {
            out.add(out.size(), edge.cost())[0] = edge.to();
        }
    }

    @Override
    public boolean unitCosts() {
        return unitCosts;
    }
}
