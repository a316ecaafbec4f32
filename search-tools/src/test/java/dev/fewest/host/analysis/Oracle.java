package dev.fewest.host.analysis;

import dev.fewest.host.analysis.Digraph.Edge;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each figure straight from its definition, with no thought for speed. */
final class Oracle {
    private final Digraph graph;
    private final Set<Integer> reached = new HashSet<>(Set.of(0));
    private final long[] distances;

    Oracle(Digraph graph) {
        this.graph = graph;
        distances = new long[graph.edges.size()];
        Arrays.setAll(distances, node -> graph.goals.get(node) ? 0 : -1);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int node = 0; node < distances.length; node++) {
                for (Edge edge : graph.edges.get(node)) {
                    changed |= reached.contains(node) && reached.add(edge.to());
                    long through = distances[edge.to()] + edge.cost();
                    if (distances[edge.to()] >= 0 && (distances[node] < 0 || through < distances[node])) {
                        distances[node] = through;
                        changed = true;
                    }
                }
            }
        }
    }

    long states() {
        return reached.size();
    }

    long dead() {
        return reached.stream().filter(node -> distances[node] < 0).count();
    }

    long distance(int node) {
        return distances[node];
    }

    long farthest() {
        return reached.stream().mapToLong(this::distance).max().orElseThrow();
    }

    Optional<BigInteger> solutions() {
        return solutions(0, 0);
    }

    private Optional<BigInteger> solutions(int node, int moves) {
        if (graph.goals.get(node) || moves > distances.length) {
            return graph.goals.get(node) ? Optional.of(BigInteger.ONE) : Optional.empty();
        }
        Optional<BigInteger> sum = Optional.of(BigInteger.ZERO);
        for (Edge edge : best(node)) {
            sum = sum.flatMap(before -> solutions(edge.to(), moves + 1).map(before::add));
        }
        return sum;
    }

    /** Pours the player's chances from node to node, until next to nothing is left in play. */
    double winChance() {
        double[] chances = new double[distances.length];
        chances[0] = 1;
        double won = 0;
        while (Arrays.stream(chances).sum() > 1e-12) {
            double[] next = new double[chances.length];
            for (int node = 0; node < chances.length; node++) {
                if (graph.goals.get(node)) {
                    won += chances[node];
                } else if (distances[node] >= 0) {
                    for (Edge edge : graph.edges.get(node)) {
                        next[edge.to()] += chances[node] / graph.edges.get(node).size();
                    }
                }
            }
            chances = next;
        }
        return won;
    }

    /** How many moves the shortest lost game has; 0 if there is none. */
    int earliestLoss() {
        Set<Integer> here = Set.of(0);
        for (int moves = 0; moves <= distances.length; moves++) {
            if (here.stream().anyMatch(node -> distances[node] < 0)) {
                return moves;
            }
            here = here.stream()
                    .filter(node -> !graph.goals.get(node))
                    .flatMap(node -> graph.edges.get(node).stream().map(Edge::to))
                    .collect(Collectors.toSet());
        }
        return 0;
    }

    /** Also insists that each of the moves keeps par. */
    List<Integer> forcedSteps(List<String> moves) {
        List<Integer> forced = new ArrayList<>();
        int node = 0;
        for (int step = 1; step <= moves.size(); step++) {
            Edge played = graph.edges.get(node).get(Integer.parseInt(moves.get(step - 1)));
            if (!best(node).contains(played)) {
                throw new AssertionError("step " + step + " of " + moves + " misses par");
            }
            if (best(node).size() == 1) {
                forced.add(step);
            }
            node = played.to();
        }
        return forced;
    }

    private List<Edge> best(int node) {
        return graph.edges.get(node).stream()
                .filter(edge -> distances[edge.to()] >= 0 && distances[edge.to()] + edge.cost() == distances[node])
                .toList();
    }
}
