package dev.fewest.check.internal.graph;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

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
        return edits(spec).stream()
                .<Supplier<Source>>map(edit -> () -> {
                    GraphSpec copy = spec.copy();
                    edit.accept(copy);
                    return copy.source();
                })
                .toList();
    }

    private static List<Consumer<GraphSpec>> edits(GraphSpec spec) {
        List<Consumer<GraphSpec>> edits = new ArrayList<>();
        int count = spec.edges.size();
        for (int run = Integer.highestOneBit(count); run > 0; run /= 2) {
            for (int first = 0; first < count; first += run) {
                int from = first;
                int to = Math.min(first + run, count);
                edits.add(copy -> copy.edges.subList(from, to).clear());
                edits.add(copy -> contract(copy, from, to));
            }
        }
        spec.goals.forEach(goal -> edits.add(copy -> copy.goals.removeIf(goal::equals)));
        spec.estimates.keySet().forEach(node -> edits.add(copy -> copy.estimates.remove(node)));
        for (Ability ability : Ability.values()) {
            if (spec.abilities.contains(ability) != Ability.USUAL.contains(ability)) {
                edits.add(copy -> ability.toggleIn(copy.abilities));
            }
        }
        for (int index = 0; index < count; index++) {
            int at = index;
            Edge edge = spec.edges.get(at);
            LongStream.of(1, Math.min(edge.cost() / 2, 20))
                    .filter(cost -> cost > 0 && cost < edge.cost())
                    .forEach(cost -> edits.add(copy -> copy.edges.set(at, edge.costing(cost))));
        }
        return edits;
    }

    /** Drops each edge of a run, and moves the other edges of one of its ends to the other end. */
    private static void contract(GraphSpec spec, int from, int to) {
        for (int index = from; index < to && from < spec.edges.size(); index++) {
            Edge dropped = spec.edges.get(from);
            boolean keepTo = dropped.to().equals(spec.start) || spec.goals.contains(dropped.to());
            String kept = keepTo ? dropped.to() : dropped.from();
            String gone = keepTo ? dropped.from() : dropped.to();
            spec.edges.removeIf(dropped::equals);
            spec.edges.replaceAll(edge -> edge.renamed(node -> node.equals(gone) ? kept : node));
        }
    }
}
