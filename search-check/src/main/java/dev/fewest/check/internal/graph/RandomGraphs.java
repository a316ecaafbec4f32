package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Seeded graphs that are built to tell right searches from nearly right ones. */
public final class RandomGraphs {
    /** The most nodes in a small graph. */
    public static final int SMALL = 12;

    private static final int TRAP_NODES = 8;

    private final RandomGenerator random;
    private final GraphSpec spec;
    private final List<String> nodes;
    private final double oneWayShare;
    private final LongSupplier cost;

    private RandomGraphs(RandomGenerator random, GraphSpec spec) {
        this.random = random;
        this.spec = spec;
        nodes = spec.nodes;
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
        return new RandomGraphs(random, new GraphSpec()).build(mostNodes, Options.none());
    }

    /** A square grid, whose many crossing paths keep a large open list changing. */
    public static Problem grid(RandomGenerator random, int side) {
        GraphSpec spec = new GraphSpec();
        RandomGraphs graphs = new RandomGraphs(random, spec);
        List<String> cells = spec.nodes;
        for (int cell = 0; cell < side * side; cell++) {
            cells.add(cell / side + "." + cell % side);
            if (cell % side > 0) {
                graphs.link(cells.get(cell - 1), cells.get(cell));
            }
            if (cell >= side) {
                graphs.link(cells.get(cell - side), cells.get(cell));
            }
        }
        Collections.shuffle(spec.edges, new Random(random.nextLong()));
        spec.start = cells.get(0);
        spec.goals.add(cells.get(cells.size() - 1));
        graphs.varyAbilities();
        graphs.addEstimates();
        return new GraphPuzzle().parse(spec.source());
    }

    /**
     * A written graph again, with another start, another goal, or other costs. Where the edges stay, so do the very
     * rules, as in a batch of a real puzzle.
     */
    public static Problem relative(Problem problem, RandomGenerator random) {
        GraphSpec spec = GraphSpec.parse(problem.source()).copy();
        RandomGraphs graphs = new RandomGraphs(random, spec);
        switch (random.nextInt(4)) {
            case 0 -> spec.start = graphs.anyNode();
            case 1 -> spec.edges.replaceAll(edge -> edge.costing(graphs.cost.getAsLong()));
            default -> spec.goals = List.of(graphs.anyNode());
        }
        if (!spec.estimates.isEmpty()) {
            spec.estimates.clear();
            graphs.addEstimates();
        }
        Source source = spec.source();
        GraphSpec read = GraphSpec.parse(source);
        Graph graph = new Graph(read);
        return new GraphPuzzle().problem(source, read, graph.equals(problem.rules()) ? (Graph) problem.rules() : graph);
    }

    /** A written graph with its nodes renamed: the same to a search, but no engine can have met its rules or text. */
    public static Optional<Problem> renamed(Problem problem, RandomGenerator random) {
        if (!(problem.rules() instanceof Graph)) {
            return Optional.empty();
        }
        GraphSpec original = GraphSpec.parse(problem.source());
        String suffix = "_" + random.nextInt(Integer.MAX_VALUE);
        GraphSpec spec = original.copy();
        spec.edges.replaceAll(edge -> edge.renamed(node -> node + suffix));
        spec.start += suffix;
        spec.goals.replaceAll(goal -> goal + suffix);
        spec.estimates.clear();
        original.estimates.forEach((node, estimate) -> spec.estimates.put(node + suffix, estimate));
        return spec.abilities.contains(Ability.VECTORS)
                ? Optional.empty()
                : Optional.of(problem.puzzle().parse(spec.source()));
    }

    /** A small graph with the options that are set. */
    static Source keeping(Options options, RandomGenerator random) {
        Source source = new RandomGraphs(random, new GraphSpec()).build(SMALL, options);
        return Source.of(source.text(), source.options().with(options));
    }

    private Source build(int mostNodes, Options options) {
        if (options.isSet(GraphOptions.ESTIMATES)) {
            throw new InputException("--estimates would not be true of random graphs: leave it out");
        }
        spec.start = options.text(GraphOptions.START).strip();
        List<String> goals = new ArrayList<>(GraphText.words(options.text(GraphOptions.GOAL)));
        Stream.concat(Stream.of(spec.start), goals.stream()).distinct().forEachOrdered(nodes::add);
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
        Collections.shuffle(spec.edges, new Random(random.nextLong()));
        while (!options.isSet(GraphOptions.GOAL) && random.nextInt(4) == 0) {
            goals.add(anyNode());
        }
        spec.goals = goals.stream().distinct().toList();
        varyAbilities();
        if (bait.isPresent()) {
            spec.estimates.put(bait.get(), costsToGoal(new Graph(spec))[nodes.indexOf(bait.get())]);
        } else if (random.nextInt(4) > 0) {
            addEstimates();
        }
        return spec.source();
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
        spec.edges.add(new Edge(from, to, random.nextDouble() >= oneWayShare, cost.getAsLong()));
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

    private void varyAbilities() {
        if (random.nextInt(3) > 0) {
            for (Ability ability : Ability.values()) {
                if (ability != Ability.VECTORS && random.nextInt(4) == 0) {
                    ability.toggleIn(spec.abilities);
                }
            }
        }
    }

    private long[] costsToGoal(Graph graph) {
        return graph.costsTo(spec.goals.stream().mapToInt(graph::node).toArray());
    }

    /** Admissible estimates: the truth or nothing, anything up to the truth, or consistent ones. */
    private void addEstimates() {
        Graph graph = new Graph(spec);

        int style = random.nextInt(5);
        long lost = random.nextBoolean() ? Estimator.DEAD_END : random.nextLong(5);
        long[] values = LongStream.of(costsToGoal(graph))
                .map(truth -> truth == Graph.UNREACHABLE
                        ? lost
                        : style < 2
                                ? (random.nextInt(3) == 0 ? truth : 0)
                                : Math.max(0, truth - random.nextLong(truth / 2 + 2)))
                .toArray();
        for (boolean lowered = style > 2; lowered; ) {
            lowered = false;
            for (int id : graph.ids().toArray()) {
                if (values[graph.from(id)] - graph.cost(id) > values[graph.to(id)]) {
                    values[graph.from(id)] = values[graph.to(id)] + graph.cost(id);
                    lowered = true;
                }
            }
        }

        for (int node = 0; node < values.length; node++) {
            if (values[node] > 0) {
                spec.estimates.put(graph.name(node), values[node]);
            }
        }
    }
}
