package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An instance of the graph puzzle as editable parts. */
record GraphSpec(
        List<String> nodes,
        List<Edge> edges,
        String start,
        List<String> goals,
        Map<String, Long> estimates,
        Set<Ability> abilities) {

    static GraphSpec parse(Source source) {
        Set<String> nodes = new LinkedHashSet<>();
        List<Edge> edges = new ArrayList<>();
        GraphText.read(source.text(), nodes, edges);
        Options options = source.options();
        String start = options.text(GraphPuzzle.START).strip();
        List<String> goals = GraphText.words(options.text(GraphPuzzle.GOAL));
        if (goals.isEmpty()) {
            throw new InputException("--goal is empty: name one node, or several with commas");
        }
        Map<String, Long> estimates =
                GraphText.estimates(options.find(GraphPuzzle.ESTIMATES).orElse(""));
        requireNodes(nodes, List.of(start), GraphPuzzle.START);
        requireNodes(nodes, goals, GraphPuzzle.GOAL);
        requireNodes(nodes, estimates.keySet(), GraphPuzzle.ESTIMATES);
        Set<Ability> abilities = Ability.parse(options.text(GraphPuzzle.ABILITIES));
        return new GraphSpec(List.copyOf(nodes), edges, start, goals, estimates, abilities);
    }

    /** The source of these edges, with the start, the goals and the estimates of the nodes that remain. */
    Source source() {
        StringJoiner text = new StringJoiner(" ");
        Set<String> named = new HashSet<>();
        for (Edge edge : edges) {
            text.add(edge.toString());
            named.add(edge.from());
            named.add(edge.to());
        }
        Stream.concat(Stream.of(start), goals.stream()).filter(named::add).forEachOrdered(text::add);
        Source source = Source.of(text.toString())
                .withOption(GraphPuzzle.START, start)
                .withOption(GraphPuzzle.GOAL, String.join(",", goals));
        String spelt = estimates.entrySet().stream()
                .filter(estimate -> named.contains(estimate.getKey()))
                .map(estimate -> estimate.getKey() + "=" + GraphText.spell(estimate.getValue()))
                .collect(Collectors.joining(","));
        if (!spelt.isEmpty()) {
            source = source.withOption(GraphPuzzle.ESTIMATES, spelt);
        }
        return abilities.equals(Ability.USUAL)
                ? source
                : source.withOption(GraphPuzzle.ABILITIES, Ability.spell(abilities));
    }

    GraphSpec withEdges(List<Edge> others) {
        return new GraphSpec(nodes, others, start, goals, estimates, abilities);
    }

    GraphSpec withGoals(List<String> others) {
        return new GraphSpec(nodes, edges, start, others, estimates, abilities);
    }

    GraphSpec withEstimates(Map<String, Long> others) {
        return new GraphSpec(nodes, edges, start, goals, others, abilities);
    }

    GraphSpec withAbilities(Set<Ability> others) {
        return new GraphSpec(nodes, edges, start, goals, estimates, others);
    }

    private static void requireNodes(Set<String> nodes, Collection<String> names, Option option) {
        int listed = 12;
        for (String name : names) {
            if (!nodes.contains(name)) {
                throw new InputException("the graph has no node " + GraphText.quote(name) + " for --" + option.name()
                        + ": use one of " + nodes.stream().limit(listed).collect(Collectors.joining(", "))
                        + (nodes.size() > listed ? ", ..." : ""));
            }
        }
    }
}
