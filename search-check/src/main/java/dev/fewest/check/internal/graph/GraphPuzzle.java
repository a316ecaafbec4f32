package dev.fewest.check.internal.graph;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A graph that is written out, edge by edge. It has what the usual puzzles lack and what wrong engines trip over: odd
 * cycles, one-way edges, costs, several goals and inconsistent estimates.
 */
@AutoService(Puzzle.class)
public final class GraphPuzzle implements Puzzle {
    @Override
    public String name() {
        return "graph";
    }

    @Override
    public String description() {
        return "The cheapest path in a graph: A>B is one way, A-B both ways, and A>B:3 costs 3.";
    }

    @Override
    public String moveNotation() {
        return "A move is the node that it leads to; A/2 is the second of two edges to A.";
    }

    @Override
    public List<Option> options() {
        return GraphOptions.ALL;
    }

    @Override
    public List<Source> examples() {
        return List.of(
                Source.of("S>A:2 A-B B>G:3").withOption(GraphOptions.START, "S").withOption(GraphOptions.GOAL, "G"),
                Source.of("S>A S>B:3 A>B B>G:3").withOption(GraphOptions.ESTIMATES, "A=4"));
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new GraphFile(file, options).split();
    }

    @Override
    public boolean readsTable(List<String> firstRow) {
        return Headings.beginEdges(firstRow);
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        return Optional.of(RandomGraphs.keeping(options, random));
    }

    @Override
    public Problem parse(Source written) {
        if (Lanes.isSpeltBy(written.text())) {
            return new LaneGraph(Lanes.parse(written.text()), () -> {}).problem(this, written);
        }
        GraphSpec spec = GraphSpec.parse(written);
        return problem(withoutIdleOptions(written), spec, new Graph(spec));
    }

    Problem problem(Source source, GraphSpec spec, Graph graph) {
        Set<Ability> abilities = spec.abilities;
        int[] goals = spec.goals.stream().mapToInt(graph::node).toArray();
        BitSet goalSet = new BitSet();
        IntStream.of(goals).forEach(goalSet::set);
        Predicate<int[]> isGoal = state -> goalSet.get(graph.node(state));
        Problem.Builder problem = Problem.builder(this, source, graph)
                .start(graph.state(graph.node(spec.start)))
                .goal(isGoal)
                .costScale(spec.scale)
                .restart(state -> source.withOption(GraphOptions.START, graph.print(state)))
                .heuristics(heuristics(spec, graph, goals, isGoal));
        if (GraphPicture.fits(graph)) {
            problem.picture(state -> GraphPicture.of(graph, goalSet, graph.node(state)));
        }
        if (abilities.contains(Ability.GOALS)) {
            problem.goals(IntStream.of(goals).mapToObj(graph::state).toList());
        }
        if (abilities.contains(Ability.PREDECESSORS)) {
            problem.predecessors(graph::before);
        }
        if (IntStream.range(0, spec.edges.size()).allMatch(graph.edges()::isTwoWay)) {
            if (abilities.contains(Ability.INVERSES)) {
                problem.inverses(move -> move ^ 1);
            } else if (abilities.contains(Ability.PREDECESSORS)) {
                problem.reversible();
            }
        }
        if (abilities.contains(Ability.CLASSES)) {
            problem.moveClasses(graph::node);
        }
        if (abilities.contains(Ability.SOLVABILITY)) {
            long[] costs = graph.costsTo(goals);
            problem.solvability(state -> costs[graph.node(state)] == Graph.UNREACHABLE
                    ? Solvability.unsolvable("no path leads from " + graph.print(state) + " to a goal")
                    : Solvability.solvable());
        }
        if (abilities.contains(Ability.STEPPER)) {
            problem.encoder(new NodeEncoder(graph));
        }
        if (!abilities.contains(Ability.WIDE) && !abilities.contains(Ability.VECTORS)) {
            problem.validStates(state -> true);
        }
        return problem.build();
    }

    /** Arrows and DIMACS say how their edges run, and the answer must not claim otherwise. */
    private static Source withoutIdleOptions(Source source) {
        Options options = source.options().without(GraphOptions.PER.name());
        if ((options.isSet(GraphOptions.EDGES) || options.isSet(GraphOptions.HEADER))
                && GraphFormat.of(source.text(), options) != GraphFormat.ROWS) {
            options = options.without(GraphOptions.EDGES.name()).without(GraphOptions.HEADER.name());
        }
        return Source.of(source.text(), options);
    }

    private static List<Heuristic> heuristics(GraphSpec spec, Graph graph, int[] goals, Predicate<int[]> isGoal) {
        Set<Ability> abilities = spec.abilities;
        List<NodeHeuristic> heuristics = new ArrayList<>();
        if (abilities.contains(Ability.ZERO_FIRST)) {
            heuristics.add(NodeHeuristic.zero("zero-first", graph));
        }
        if (!spec.estimates.isEmpty()) {
            heuristics.add(NodeHeuristic.given(graph, spec.estimates, goals));
        }
        if (abilities.contains(Ability.LANDMARK)) {
            heuristics.add(NodeHeuristic.landmark(graph, goals));
        }
        if (abilities.contains(Ability.ZERO_LAST)) {
            heuristics.add(NodeHeuristic.zero("zero-last", graph));
        }
        if (abilities.contains(Ability.KERNEL) && !abilities.contains(Ability.LARGE_IDS)) {
            heuristics.replaceAll(heuristic -> heuristic.withKernel(isGoal));
        }
        if (abilities.contains(Ability.LAZY) && !heuristics.isEmpty()) {
            heuristics.add(heuristics.remove(heuristics.size() - 1).lazy());
        }
        return List.copyOf(heuristics);
    }
}
