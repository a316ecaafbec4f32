package dev.fewest.tables.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Derivation;
import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.tables.RandomRules;
import dev.fewest.tables.internal.Unlimited;
import dev.fewest.tables.internal.model.Model;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatternsTest {
    private final Unlimited host = new Unlimited();

    @Test
    void aPatternThatFollowsTheBlankHoldsTheFewestMovesOfItsTiles() {
        Problem problem = eightPuzzle();
        Model model = new Model(problem, () -> {});
        int[] read = new int[9];
        model.read(problem.start(), new long[9], read);
        List<Integer> byHome = IntStream.range(0, 9)
                .boxed()
                .sorted(Comparator.comparingInt(piece -> read[piece]))
                .toList();
        Pattern pattern =
                new Pattern(model, List.of(byHome.get(1), byHome.get(5), byHome.get(7)), byHome.subList(0, 1));
        Estimator estimator = new PatternEstimator(model, List.<Lookup[]>of(new Lookup[] {lookup(pattern)}), null);

        // Relaxed until nothing changes: the places of the blank and of tiles 1, 5 and 7.
        Map<List<Integer>, Integer> fewest = new HashMap<>(Map.of(List.of(0, 1, 5, 7), 0));
        for (Queue<List<Integer>> open = new ArrayDeque<>(fewest.keySet()); !open.isEmpty(); ) {
            List<Integer> places = open.remove();
            int blank = places.get(0);
            for (int cell :
                    IntStream.range(0, 9).filter(cell -> touch(cell, blank)).toArray()) {
                List<Integer> next = places.stream()
                        .map(place -> place == blank ? cell : place == cell ? blank : place)
                        .toList();
                int cost = fewest.get(places) + (places.contains(cell) ? 1 : 0);
                if (cost < fewest.getOrDefault(next, Integer.MAX_VALUE)) {
                    fewest.put(next, cost);
                    open.add(next);
                }
            }
        }
        assertThat(fewest).hasSize(9 * 8 * 7 * 6);
        Map<List<Integer>, Integer> forAnyBlank = new HashMap<>();
        fewest.forEach((places, moves) -> forAnyBlank.merge(places.subList(1, 4), moves, Math::min));
        fewest.keySet().forEach(places -> {
            Queue<Integer> others = new ArrayDeque<>(List.of(2, 3, 4, 6, 8));
            int[] board = IntStream.range(0, 9)
                    .map(cell -> places.contains(cell) ? new int[] {0, 1, 5, 7}[places.indexOf(cell)] : others.remove())
                    .toArray();
            assertThat(estimator.estimate(board)).isEqualTo((long) forAnyBlank.get(places.subList(1, 4)));
        });
    }

    @Test
    void theKernelFollowsMoreLookUpsThanAWordHasBits() {
        int lamps = 70;
        DeclaredRules.Builder builder = DeclaredRules.builder(Shape.uniform(lamps, 3));
        for (int lamp = 0; lamp < lamps; lamp++) {
            builder.move("down" + lamp).copy(lamp, lamp, new int[] {2, 0, 1});
        }
        DeclaredRules rules = builder.build();
        Problem problem = problem(rules, new int[lamps]);
        Model model = new Model(problem, () -> {});
        Lookup[] sum = IntStream.range(0, lamps)
                .mapToObj(lamp -> lookup(new Pattern(model, List.of(lamp), List.of())))
                .toArray(Lookup[]::new);
        Kernel kernel = new PatternKernel(
                problem,
                new CoordinateMoves(rules, model, host),
                new PatternEstimator(model, List.<Lookup[]>of(sum), null));

        Random random = new Random(1);
        int[] state = problem.start();
        assertThat(kernel.load(state)).isZero();
        for (int step = 0; step < 1000; step++) {
            int move = random.nextInt(lamps);
            int[] next = rules.declaredMoves().get(move).after(state);
            int distance = Arrays.stream(next).sum();
            int limit = distance - random.nextInt(2);
            assertThat(kernel.advance(move, limit)).isEqualTo(distance);
            state = distance <= limit ? next : state;
        }
    }

    private Lookup lookup(Pattern pattern) {
        return new Lookup(pattern, pattern.build(host), Symmetry.identity(pattern.model), false);
    }

    private static boolean touch(int one, int other) {
        return Math.abs(one / 3 - other / 3) + Math.abs(one % 3 - other % 3) == 1;
    }

    private static Problem eightPuzzle() {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.permutation(9));
        for (int pair = 0; pair < 81; pair++) {
            if (touch(pair / 9, pair % 9)) {
                rules.move("slide" + pair).when(pair / 9, 0).swap(pair / 9, pair % 9);
            }
        }
        return problem(rules.build(), IntStream.range(0, 9).toArray());
    }

    private static Problem problem(DeclaredRules rules, int[] goal) {
        return Derivation.of(Problem.builder(new RandomRules(), Source.of("test"), rules)
                .start(goal)
                .goal(goal)
                .build());
    }
}
