package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An instance of the graph puzzle as parts, which generators fill in and shrinking edits. */
final class GraphSpec {
    List<String> nodes = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    String start = "";
    List<String> goals = new ArrayList<>();
    Map<String, Long> estimates = new LinkedHashMap<>();
    Set<Ability> abilities = EnumSet.copyOf(Ability.USUAL);
    CostScale scale = CostScale.WHOLE;

    /** Its edges stay packed, so only a {@link #copy} can be edited. */
    static GraphSpec parse(Source source) {
        Options options = source.options();
        EdgeList edges = read(source.text(), options);
        NodeNames nodes = edges.nodes();
        if (nodes.isEmpty()) {
            throw new InputException("the graph is empty: give its edges, such as \"S>A:2 A-B B>G:3\"");
        }
        GraphSpec spec = new GraphSpec();
        spec.nodes = nodes;
        spec.edges = edges;
        spec.scale = edges.scale();
        spec.start = options.text(GraphOptions.START).strip();
        spec.goals = nodes.listedIn(options.text(GraphOptions.GOAL));
        if (spec.goals.isEmpty()) {
            throw new InputException("--goal is empty: name one node, or several with commas");
        }
        spec.estimates =
                GraphText.estimates(options.find(GraphOptions.ESTIMATES).orElse(""), spec.scale);
        requireNodes(nodes, List.of(spec.start), GraphOptions.START);
        requireNodes(nodes, spec.goals, GraphOptions.GOAL);
        requireNodes(nodes, spec.estimates.keySet(), GraphOptions.ESTIMATES);
        spec.abilities = Ability.parse(options.text(GraphOptions.ABILITIES));
        return spec;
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

    GraphSpec copy() {
        GraphSpec copy = new GraphSpec();
        copy.nodes.addAll(nodes);
        copy.edges.addAll(edges);
        copy.start = start;
        copy.goals.addAll(goals);
        copy.estimates.putAll(estimates);
        copy.abilities = new HashSet<>(abilities);
        copy.scale = scale;
        return copy;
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
