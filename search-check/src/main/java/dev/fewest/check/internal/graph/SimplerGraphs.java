package dev.fewest.check.internal.graph;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Proposes graphs that are a little simpler than a given one, for shrinking. */
public final class SimplerGraphs {
    private SimplerGraphs() {}

    /** The proposals, boldest first; the puzzle may refuse some. There are none if the problem is not a graph. */
    public static List<Supplier<Source>> than(Problem problem) {
        if (!(problem.rules() instanceof Graph)) {
            return Lanes.of(problem).stream()
                    .flatMap(lanes -> lanes.simpler().stream())
                    .<Supplier<Source>>map(lanes -> () -> Source.of(lanes.toString()))
                    .toList();
        }
        GraphSpec spec = GraphSpec.parse(problem.source());
        List<Supplier<GraphSpec>> simpler = new ArrayList<>();
        List<Edge> edges = spec.edges();
        for (int run = Integer.highestOneBit(edges.size()); run > 0; run /= 2) {
            for (int first = 0; first < edges.size(); first += run) {
                int from = first;
                int to = Math.min(first + run, edges.size());
                simpler.add(() -> spec.withEdges(replace(edges, from, to, List.of())));
                simpler.add(() -> contract(spec, from, to));
            }
        }
        for (String goal : spec.goals()) {
            simpler.add(() -> spec.withGoals(
                    spec.goals().stream().filter(other -> !other.equals(goal)).toList()));
        }
        for (String node : spec.estimates().keySet()) {
            simpler.add(() -> {
                Map<String, Long> others = new LinkedHashMap<>(spec.estimates());
                others.remove(node);
                return spec.withEstimates(others);
            });
        }
        for (Ability ability : Ability.values()) {
            Set<Ability> toggled = new HashSet<>(spec.abilities());
            if (Ability.USUAL.contains(ability) ? toggled.add(ability) : toggled.remove(ability)) {
                simpler.add(() -> spec.withAbilities(toggled));
            }
        }
        for (int index = 0; index < edges.size(); index++) {
            int at = index;
            Edge edge = edges.get(at);
            for (long cost : new long[] {1, Math.min(edge.cost() / 2, 20)}) {
                if (cost > 0 && cost < edge.cost()) {
                    simpler.add(() -> spec.withEdges(replace(edges, at, at + 1, List.of(edge.costing(cost)))));
                }
            }
        }
        return simpler.stream()
                .<Supplier<Source>>map(proposal -> () -> proposal.get().source())
                .toList();
    }

    private static GraphSpec contract(GraphSpec spec, int from, int to) {
        GraphSpec smaller = spec;
        for (int edge = from; edge < to && from < smaller.edges().size(); edge++) {
            smaller = contract(smaller, smaller.edges().get(from));
        }
        return smaller;
    }

    /** Drops an edge, and moves the other edges of one of its ends to the other end. */
    private static GraphSpec contract(GraphSpec spec, Edge dropped) {
        boolean keepTo = dropped.to().equals(spec.start()) || spec.goals().contains(dropped.to());
        String kept = keepTo ? dropped.to() : dropped.from();
        String gone = keepTo ? dropped.from() : dropped.to();
        UnaryOperator<String> rename = node -> node.equals(gone) ? kept : node;
        return spec.withEdges(spec.edges().stream()
                .filter(edge -> !edge.equals(dropped))
                .map(edge -> new Edge(rename.apply(edge.from()), rename.apply(edge.to()), edge.twoWay(), edge.cost()))
                .toList());
    }

    private static <T> List<T> replace(List<T> list, int from, int to, List<T> replacement) {
        List<T> changed = new ArrayList<>(list.subList(0, from));
        changed.addAll(replacement);
        changed.addAll(list.subList(to, list.size()));
        return changed;
    }
}
