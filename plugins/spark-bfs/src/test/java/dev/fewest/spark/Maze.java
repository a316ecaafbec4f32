package dev.fewest.spark;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded graph of two-word states, with each ability switched on or off. It works out its own distances. */
record Maze(List<List<Integer>> edges, Set<Integer> goals) implements Puzzle, Rules {
    private static final int NODES = 14;
    private static final int WIDE = 1 << 30;

    static Maze random(long seed, boolean reversible) {
        Random random = new Random(seed);
        List<List<Integer>> edges =
                Stream.<List<Integer>>generate(ArrayList::new).limit(NODES).toList();
        for (int count = 0; count < (reversible ? 16 : 26); count++) {
            int from = random.nextInt(NODES);
            int to = random.nextInt(NODES);
            edges.get(from).add(to);
            if (reversible) {
                edges.get(to).add(from);
            }
        }
        return new Maze(edges, Set.of(NODES - 1, NODES - 2));
    }

    Problem problem(boolean reversible, boolean listed) {
        Problem.Builder builder = Problem.builder(this, Source.of(""), this).start(state(0));
        if (listed) {
            builder.goals(goals.stream().map(Maze::state).toList());
            builder.predecessors((state, out) -> add(before(node(state)), out));
        } else {
            builder.goal(state -> goals.contains(node(state)));
        }
        return (reversible ? builder.reversible() : builder).build();
    }

    List<Set<Integer>> layersFromStart() {
        return layers(Set.of(0), edges::get, node -> true);
    }

    List<Set<Integer>> layersFromGoals(boolean onlyReachable) {
        List<Integer> reachable =
                layersFromStart().stream().flatMap(Set::stream).toList();
        return layers(goals, this::before, node -> !onlyReachable || reachable.contains(node));
    }

    private static List<Set<Integer>> layers(
            Set<Integer> seeds, Function<Integer, List<Integer>> next, Predicate<Integer> allowed) {
        Set<Integer> seen = new HashSet<>();
        List<Set<Integer>> layers = new ArrayList<>();
        for (Stream<Integer> candidates = seeds.stream(); ; ) {
            Set<Integer> layer = candidates.filter(allowed).filter(seen::add).collect(Collectors.toSet());
            if (layer.isEmpty()) {
                return layers;
            }
            layers.add(layer);
            candidates = layer.stream().map(next).flatMap(List::stream);
        }
    }

    private List<Integer> before(int node) {
        return IntStream.range(0, NODES)
                .filter(from -> edges.get(from).contains(node))
                .boxed()
                .toList();
    }

    static int node(int[] state) {
        return state[0] * 4 + state[2];
    }

    private static int[] state(int node) {
        return new int[] {node / 4, WIDE - 1, node % 4};
    }

    private static void add(List<Integer> nodes, Moves out) {
        for (int index = 0; index < nodes.size(); index++) {
            System.arraycopy(state(nodes.get(index)), 0, out.add(index), 0, 3);
        }
    }

    @Override
    public Shape shape() {
        return Shape.uniform(3, WIDE);
    }

    @Override
    public void moves(int[] state, Moves out) {
        add(edges.get(node(state)), out);
    }

    @Override
    public String name() {
        return "maze";
    }

    @Override
    public Problem parse(Source source) {
        return problem(false, true);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of(""));
    }
}
