package dev.fewest.check.internal.graph;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The options of the graph puzzle. */
final class GraphOptions {
    static final Option START =
            Option.of("start", "NODE", "The node to start from.").withDefault("S");
    static final Option GOAL =
            Option.of("goal", "NODES", "The goal, or several with commas.").withDefault("G");
    static final Option ESTIMATES = Option.of(
            "estimates", "A=4,B=1", "Lower bounds on the cost to a goal: 0 where left out, inf for a dead end.");
    static final Option EDGES = Option.choice(
            "edges", "How the edges run in lines of FROM TO COST, which do not say.", "one-way", "two-way");
    static final Option HEADER = Option.choice(
            "header", "Whether the first of such lines holds headings or counts, where that is in doubt.", "yes", "no");
    static final Option COST_COLUMN =
            Option.of("cost-column", "HEADING", "Which column holds the costs, or none, where that is in doubt.");
    static final Option NAMES =
            Option.choice("names", "Keeps names apart that look alike, such as 2 and 2.0, or Elm and elm.", "exact");
    static final Option PER = Option.choice(
            "graph-per", "How much of a file is one graph, where that is in doubt.", "line", "block", "file");
    static final Option ABILITIES = Option.of(
                    "abilities",
                    "LIST",
                    "What engines are offered, to test them: none, or any of "
                            + GraphText.labels(EnumSet.allOf(Ability.class), ", ") + ".")
            .withDefault(Ability.spell(Ability.USUAL));

    static final List<Option> ALL = List.of(START, GOAL, ESTIMATES, EDGES, HEADER, COST_COLUMN, NAMES, PER, ABILITIES);

    private GraphOptions() {}

    /** The start and the goals, as far as they can be told before the graph is read. */
    static Set<String> endpoints(Options options) {
        String start = options.text(START);
        String goals = options.text(GOAL);
        Set<String> names = new HashSet<>(GraphText.words(start + "," + goals));
        names.addAll(List.of(start.strip(), goals.strip()));
        return names;
    }
}
