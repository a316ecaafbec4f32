package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.Collection;
import java.util.HashSet;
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
        Set<Ability> abilities,
        CostScale scale) {

    /** A graph with whole costs. */
    GraphSpec(
            List<String> nodes,
            List<Edge> edges,
            String start,
            List<String> goals,
            Map<String, Long> estimates,
            Set<Ability> abilities) {
        this(nodes, edges, start, goals, estimates, abilities, CostScale.WHOLE);
    }

    static GraphSpec parse(Source source) {
        Options options = source.options();
        EdgeList edges = read(source.text(), options);
        NodeNames nodes = edges.nodes();
        if (nodes.isEmpty()) {
            throw new InputException("the graph is empty: give its edges, such as \"S>A:2 A-B B>G:3\"");
        }
        String start = options.text(GraphOptions.START).strip();
        List<String> goals = nodes.listedIn(options.text(GraphOptions.GOAL));
        if (goals.isEmpty()) {
            throw new InputException("--goal is empty: name one node, or several with commas");
        }
        Map<String, Long> estimates =
                GraphText.estimates(options.find(GraphOptions.ESTIMATES).orElse(""), edges.scale());
        requireNodes(nodes, List.of(start), GraphOptions.START);
        requireNodes(nodes, goals, GraphOptions.GOAL);
        requireNodes(nodes, estimates.keySet(), GraphOptions.ESTIMATES);
        Set<Ability> abilities = Ability.parse(options.text(GraphOptions.ABILITIES));
        return new GraphSpec(nodes, edges, start, goals, estimates, abilities, edges.scale());
    }

    private static EdgeList read(String text, Options options) {
        if (text.length() > GraphText.MAX_CHARACTERS) {
            throw new InputException(GraphText.TOO_LARGE);
        }
        return switch (GraphFormat.of(text, options)) {
            case ARROWS -> ArrowReader.read(text, GraphOptions.endpoints(options));
            case ROWS -> RowReader.read(text, options);
            case DIMACS -> DimacsReader.read(text);
        };
    }

    /** The source of these edges, with the start, the goals and the estimates of the nodes that remain. */
    Source source() {
        StringJoiner text = edges.isEmpty() ? new StringJoiner("; ", "", ";") : new StringJoiner(" ");
        Set<String> named = new HashSet<>();
        for (Edge edge : edges) {
            text.add(edge.spell(scale));
            named.add(edge.from());
            named.add(edge.to());
        }
        Stream.concat(Stream.of(start), goals.stream()).filter(named::add).forEachOrdered(text::add);
        Source source = Source.of(text.toString())
                .withOption(GraphOptions.START, start)
                .withOption(GraphOptions.GOAL, String.join(",", goals));
        String spelt = estimates.entrySet().stream()
                .filter(estimate -> named.contains(estimate.getKey()))
                .map(estimate -> estimate.getKey() + "=" + GraphText.spell(estimate.getValue(), scale))
                .collect(Collectors.joining(","));
        if (!spelt.isEmpty()) {
            source = source.withOption(GraphOptions.ESTIMATES, spelt);
        }
        return abilities.equals(Ability.USUAL)
                ? source
                : source.withOption(GraphOptions.ABILITIES, Ability.spell(abilities));
    }

    GraphSpec withEdges(List<Edge> others) {
        return new GraphSpec(nodes, others, start, goals, estimates, abilities, scale);
    }

    GraphSpec withGoals(List<String> others) {
        return new GraphSpec(nodes, edges, start, others, estimates, abilities, scale);
    }

    GraphSpec withEstimates(Map<String, Long> others) {
        return new GraphSpec(nodes, edges, start, goals, others, abilities, scale);
    }

    GraphSpec withAbilities(Set<Ability> others) {
        return new GraphSpec(nodes, edges, start, goals, estimates, others, scale);
    }

    private static void requireNodes(NodeNames nodes, Collection<String> names, Option option) {
        int listed = 12;
        for (String name : names) {
            if (nodes.find(name) < 0) {
                throw new InputException("the graph has no node " + GraphText.quote(name) + " for --" + option.name()
                        + ": use one of " + nodes.stream().limit(listed).collect(Collectors.joining(", "))
                        + (nodes.size() > listed ? ", ..." : ""));
            }
        }
    }
}
