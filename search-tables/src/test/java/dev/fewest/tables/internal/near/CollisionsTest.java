package dev.fewest.tables.internal.near;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.tables.internal.Unlimited;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Filters that are far too small, on seeded random graphs with one-way edges. */
class CollisionsTest {
    private static final int NODES = 30_000;
    private static final int STEPS = 5;

    @Test
    void collisionsOnlyLowerEstimates() {
        int lowered = 0;
        for (int seed = 0; seed < 5; seed++) {
            Graph graph = new Graph(new Random(seed));
            Perimeter perimeter = new Perimeter(graph.parse(Source.of("0")), null, null, 100, new Unlimited());
            Estimator roomy = estimator(perimeter, Long.MAX_VALUE);
            Estimator tiny = estimator(perimeter, 1);
            long[] distances = graph.distances();
            for (int node = 0; node < NODES; node++) {
                int[] state = {node};
                long most = Math.min(distances[node], perimeter.floor() + STEPS);
                assertThat(roomy.estimate(state)).isBetween(Math.min(most, perimeter.floor()), most);
                assertThat(tiny.estimate(state)).isBetween(Math.min(most, perimeter.floor()), most);
                lowered += tiny.estimate(state) < roomy.estimate(state) ? 1 : 0;
            }
        }
        assertThat(lowered).isGreaterThan(1000);
    }

    private static Estimator estimator(Perimeter perimeter, long mostBytes) {
        Problem problem = perimeter.space.problem();
        Unlimited host = new Unlimited();
        List<Filter> filters = IntStream.rangeClosed(0, STEPS)
                .mapToObj(steps -> FilterRecipe.planned(perimeter, steps, mostBytes, problem, host)
                        .build(problem, host, host))
                .toList();
        return new NearEstimator(perimeter, filters);
    }

    private static final class Graph implements Puzzle, Rules {
        private final int[][] targets = new int[NODES][];
        private final List<List<Integer>> sources = new ArrayList<>();

        Graph(Random random) {
            IntStream.range(0, NODES).forEach(node -> sources.add(new ArrayList<>()));
            for (int node = 0; node < NODES; node++) {
                targets[node] = random.ints(random.nextInt(8), 0, NODES).toArray();
                for (int target : targets[node]) {
                    sources.get(target).add(node);
                }
            }
        }

        long[] distances() {
            long[] distances = new long[NODES];
            Arrays.fill(distances, Estimator.DEAD_END);
            Arrays.fill(distances, 0, 3, 0);
            for (Queue<Integer> queue = new ArrayDeque<>(List.of(0, 1, 2)); !queue.isEmpty(); ) {
                int node = queue.remove();
                for (int source : sources.get(node)) {
                    if (distances[source] == Estimator.DEAD_END) {
                        distances[source] = distances[node] + 1;
                        queue.add(source);
                    }
                }
            }
            return distances;
        }

        @Override
        public String name() {
            return "edges";
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("0"));
        }

        @Override
        public Problem parse(Source source) {
            return Problem.builder(this, source, this)
                    .start(source.numbers(0, NODES - 1))
                    .goals(List.of(new int[] {0}, new int[] {1}, new int[] {2}))
                    .predecessors((state, out) -> sources.get(state[0]).forEach(from -> out.add(out.size())[0] = from))
                    .build();
        }

        @Override
        public Shape shape() {
            return Shape.of(NODES);
        }

        @Override
        public void moves(int[] state, Moves out) {
            Arrays.stream(targets[state[0]]).forEach(to -> out.add(out.size())[0] = to);
        }
    }
}
