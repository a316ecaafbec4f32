package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Seeded graphs that are built to tell right searches from nearly right ones. */
public final class RandomGraphs {
    /** The most nodes in a small graph. */
    public static final int SMALL = 12;

    private static final int TRAP_NODES = 8;

    private final RandomGenerator random;
    private final List<String> nodes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final double oneWayShare;
    private final LongSupplier cost;

    private RandomGraphs(RandomGenerator random) {
        this.random = random;
        oneWayShare = random.nextInt(3) / 2.0;
        cost = switch (random.nextInt(11)) {
            case 0, 1 -> () -> random.nextLong(1, 10);
            case 2 -> () -> random.nextLong(1, 4);
            case 3 -> () -> random.nextLong(3);
            case 4 -> () -> random.nextBoolean() ? random.nextLong(10) : Moves.MAX_COST - random.nextLong(10);
            case 5 -> () -> random.nextLong(1, 3_000);
            default -> () -> 1;
        };
    }

    /** A graph of at most {@code mostNodes} nodes, with any abilities. */
    public static Source next(RandomGenerator random, int mostNodes) {
        return new RandomGraphs(random).build(mostNodes, Options.none()).source();
    }

    /** A square grid, whose many crossing paths keep a large open list changing. */
    public static Problem grid(RandomGenerator random, int side) {
        RandomGraphs graphs = new RandomGraphs(random);
        IntStream.range(0, side * side).forEach(cell -> graphs.nodes.add(cell / side + "." + cell % side));
        List<String> cells = graphs.nodes;
        for (int cell = 0; cell < cells.size(); cell++) {
            if (cell % side > 0) {
                graphs.link(cells.get(cell - 1), cells.get(cell));
            }
            if (cell >= side) {
                graphs.link(cells.get(cell - side), cells.get(cell));
            }
        }
        Collections.shuffle(graphs.edges, new Random(random.nextLong()));
        List<String> corner = List.of(cells.get(cells.size() - 1));
        GraphSpec spec = new GraphSpec(cells, graphs.edges, cells.get(0), corner, Map.of(), graphs.abilities());
        return new GraphPuzzle()
                .parse(spec.withEstimates(graphs.estimates(spec)).source());
    }

    /**
     * A written graph again, with another start, another goal, or other costs. Where the edges stay, so do the very
     * rules, as in a batch of a real puzzle.
     */
    public static Problem relative(Problem problem, RandomGenerator random) {
        GraphSpec spec = GraphSpec.parse(problem.source());
        RandomGraphs graphs = new RandomGraphs(random);
        graphs.nodes.addAll(spec.nodes());
        GraphSpec changed = switch (random.nextInt(4)) {
            case 0 ->
                new GraphSpec(spec.nodes(), spec.edges(), graphs.anyNode(), spec.goals(), Map.of(), spec.abilities());
            case 1 ->
                spec.withEdges(spec.edges().stream()
                        .map(edge -> edge.costing(graphs.cost.getAsLong()))
                        .toList());
            default -> spec.withGoals(List.of(graphs.anyNode()));
        };
        Source source = changed.withEstimates(spec.estimates().isEmpty() ? Map.of() : graphs.estimates(changed))
                .source();
        GraphSpec read = GraphSpec.parse(source);
        Graph graph = new Graph(read);
        return new GraphPuzzle().problem(source, read, graph.equals(problem.rules()) ? (Graph) problem.rules() : graph);
    }

    /** A written graph with its nodes renamed: the same to a search, but no engine can have met its rules or text. */
    public static Optional<Problem> renamed(Problem problem, RandomGenerator random) {
        if (!(problem.rules() instanceof Graph)) {
            return Optional.empty();
        }
        GraphSpec spec = GraphSpec.parse(problem.source());
        String suffix = "_" + random.nextInt(Integer.MAX_VALUE);
        Map<String, Long> estimates = new LinkedHashMap<>();
        spec.estimates().forEach((node, estimate) -> estimates.put(node + suffix, estimate));
        GraphSpec renamed = new GraphSpec(
                spec.nodes(),
                spec.edges().stream()
                        .map(edge -> new Edge(edge.from() + suffix, edge.to() + suffix, edge.twoWay(), edge.cost()))
                        .toList(),
                spec.start() + suffix,
                spec.goals().stream().map(goal -> goal + suffix).toList(),
                estimates,
                spec.abilities(),
                spec.scale());
        return spec.abilities().contains(Ability.VECTORS)
                ? Optional.empty()
                : Optional.of(problem.puzzle().parse(renamed.source()));
    }

    /** A small graph with the options that are set. */
    static Source keeping(Options options, RandomGenerator random) {
        Source source = new RandomGraphs(random).build(SMALL, options).source();
        return Source.of(source.text(), source.options().with(options));
    }

    private GraphSpec build(int mostNodes, Options options) {
        if (options.isSet(GraphOptions.ESTIMATES)) {
            throw new InputException("--estimates would not be true of random graphs: leave it out");
        }
        String start = options.text(GraphOptions.START).strip();
        List<String> goals = new ArrayList<>(GraphText.words(options.text(GraphOptions.GOAL)));
        Stream.concat(Stream.of(start), goals.stream()).distinct().forEachOrdered(nodes::add);
        int size = Math.max(random.nextInt(2, mostNodes + 1), random.nextInt(2, mostNodes + 1));
        Optional<String> bait = Optional.empty();
        if (nodes.size() > 1 && size >= TRAP_NODES && random.nextInt(8) == 0) {
            bait = Optional.of(addTrap());
        } else if (nodes.size() > 1 && random.nextInt(3) > 0) {
            addRoutes(size);
        } else {
            addTree(size);
        }
        for (int extra = random.nextInt(random.nextBoolean() ? 2 : nodes.size()); extra > 0; extra--) {
            link(anyNode(), anyNode());
        }
        // The order of the edges is the order of the moves, and numbers the states.
        Collections.shuffle(edges, new Random(random.nextLong()));
        while (!options.isSet(GraphOptions.GOAL) && random.nextInt(4) == 0) {
            goals.add(anyNode());
        }
        GraphSpec spec =
                new GraphSpec(nodes, edges, start, goals.stream().distinct().toList(), Map.of(), abilities());
        if (bait.isPresent()) {
            return spec.withEstimates(
                    Map.of(bait.get(), costsToGoal(spec, new Graph(spec))[nodes.indexOf(bait.get())]));
        }
        return random.nextInt(4) == 0 ? spec : spec.withEstimates(estimates(spec));
    }

    /** Rival routes from the start, whose lengths are close. They meet at the goal, or some way before it. */
    private void addRoutes(int size) {
        String junction = nodes.get(1);
        for (int tail = random.nextBoolean() ? 0 : Math.min(3, size / 4); tail > 0; tail--) {
            String before = newNode();
            link(before, junction);
            junction = before;
        }
        int length = random.nextInt(Math.max(2, (size - nodes.size() + 2) / 2));
        while (nodes.size() < size) {
            String last = nodes.get(0);
            for (int step = length + random.nextInt(2); step > 0 && nodes.size() < size; step--) {
                String next = newNode();
                link(last, next);
                last = next;
            }
            if (random.nextInt(8) > 0) {
                link(last, random.nextInt(4) > 0 ? junction : anyNode());
            }
        }
    }

    /**
     * A short and a long route to one node, and a tail from there to the goal. It returns the short route's node: a
     * true estimate there alone makes A* come by the long one first, so that it must reopen what it has closed.
     */
    private String addTrap() {
        String bait = newNode();
        String junction = newNode();
        linkAll(nodes.get(0), bait, junction, newNode(), newNode(), nodes.get(1));
        linkAll(nodes.get(0), newNode(), newNode(), junction);
        return bait;
    }

    private void linkAll(String... path) {
        for (int step = 1; step < path.length; step++) {
            link(path[step - 1], path[step]);
        }
    }

    private void addTree(int size) {
        while (nodes.size() < size) {
            String parent = anyNode();
            link(parent, newNode());
        }
    }

    private void link(String from, String to) {
        edges.add(new Edge(from, to, random.nextDouble() >= oneWayShare, cost.getAsLong()));
    }

    private String anyNode() {
        return nodes.get(random.nextInt(nodes.size()));
    }

    private String newNode() {
        for (int number = Math.max(0, nodes.size() - 2); ; number++) {
            String name = number < 26 ? Character.toString('a' + number) : "n" + number;
            if (!nodes.contains(name)) {
                nodes.add(name);
                return name;
            }
        }
    }

    private Set<Ability> abilities() {
        Set<Ability> abilities = EnumSet.copyOf(Ability.USUAL);
        if (random.nextInt(3) > 0) {
            for (Ability ability : Ability.values()) {
                if (ability != Ability.VECTORS && random.nextInt(4) == 0 && !abilities.remove(ability)) {
                    abilities.add(ability);
                }
            }
        }
        return abilities;
    }

    private static long[] costsToGoal(GraphSpec spec, Graph graph) {
        return graph.costsTo(spec.goals().stream().mapToInt(graph::node).toArray());
    }

    /** Admissible estimates: the truth or nothing, anything up to the truth, or consistent ones. */
    private Map<String, Long> estimates(GraphSpec spec) {
        Graph graph = new Graph(spec);
        long[] costs = costsToGoal(spec, graph);
        int style = random.nextInt(5);
        long lost = random.nextBoolean() ? Estimator.DEAD_END : random.nextLong(5);
        long[] values = LongStream.of(costs)
                .map(truth -> truth == Graph.UNREACHABLE
                        ? lost
                        : style < 2
                                ? (random.nextInt(3) == 0 ? truth : 0)
                                : Math.max(0, truth - random.nextLong(truth / 2 + 2)))
                .toArray();
        for (boolean lowered = style > 2; lowered; ) {
            lowered = false;
            for (Graph.Arc arc : graph.arcs()) {
                if (values[arc.from()] - arc.cost() > values[arc.to()]) {
                    values[arc.from()] = values[arc.to()] + arc.cost();
                    lowered = true;
                }
            }
        }
        Map<String, Long> estimates = new LinkedHashMap<>();
        for (int node = 0; node < values.length; node++) {
            if (values[node] > 0) {
                estimates.put(graph.name(node), values[node]);
            }
        }
        return estimates;
    }
}
