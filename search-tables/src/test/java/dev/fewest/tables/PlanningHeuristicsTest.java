package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.tables.internal.task.Task;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code saturated} and {@code lmcut} against true distances. {@code -Dfewest.seeds=N} tries more. */
class PlanningHeuristicsTest {
    private static final int SEEDS = Integer.getInteger("fewest.seeds", 6);

    private final Fewest fewest = Fewest.create();
    private long exact;
    private long deadEnds;

    @ParameterizedTest
    @ValueSource(strings = {"saturated", "lmcut"})
    void noEstimateIsTooHighWhetherOrNotTheStartReachesTheState(String heuristic) {
        List<Problem> problems = new ArrayList<>(RandomRules.problems(SEEDS));
        IntStream.range(0, 5 * SEEDS).forEach(seed -> problems.add(Workers.problem(seed)));
        for (Problem problem : problems) {
            List<int[]> states = everyState(problem.rules().shape());
            if (Task.fits(problem) && !states.isEmpty()) {
                Map<IntBuffer, Long> distances = distances(problem, states);
                with(
                        heuristic,
                        problem,
                        estimator -> states.forEach(state -> {
                            long distance = distances.getOrDefault(IntBuffer.wrap(state), Estimator.DEAD_END);
                            long estimate = estimator.estimate(state);
                            assertThat(estimate).as("%s", problem.source()).isBetween(0L, distance);
                            deadEnds += estimate == Estimator.DEAD_END ? 1 : 0;
                            exact += estimate == distance && distance > 3 && distance != Estimator.DEAD_END ? 1 : 0;
                        }));
            }
        }
        assertThat(exact).isGreaterThan(100L * SEEDS);
        assertThat(deadEnds).isGreaterThan(10L * SEEDS);
    }

    @Test
    void countingSeesThatEachJumpTakesOnePeg() {
        int holes = 24;
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.uniform(holes, 2));
        for (int jump = 0; jump < 4 * holes; jump++) {
            int step = new int[] {1, holes - 1, 5, holes - 5}[jump / holes];
            int over = (jump + step) % holes;
            int to = (over + step) % holes;
            rules.move("jump")
                    .when(jump % holes, 1)
                    .when(over, 1)
                    .when(to, 0)
                    .set(jump % holes, 0)
                    .set(over, 0)
                    .set(to, 1);
        }
        int[] start = IntStream.range(0, holes).map(hole -> hole == 0 ? 0 : 1).toArray();
        Problem problem = Problem.builder(new Workers(), Source.of("0"), rules.build())
                .start(start)
                .goal(IntStream.of(start).map(peg -> 1 - peg).toArray())
                .build();
        with(
                "saturated",
                problem,
                estimator -> assertThat(estimator.estimate(start)).isEqualTo(holes - 2));
    }

    private void with(String heuristic, Problem problem, Consumer<Estimator> test) {
        List<Estimator> estimators = new ArrayList<>();
        SearchEngine asking = new SearchEngine() {
            @Override
            public String name() {
                return "asking";
            }

            @Override
            public boolean isOptimal() {
                return false;
            }

            @Override
            public Outcome search(Problem offered, SearchContext context) {
                estimators.add(context.heuristic().toGoal(context.tables()));
                return Outcome.stopped("done", 0);
            }
        };
        Result result = fewest.solve(
                problem,
                Request.defaults().withEngine(asking).withHeuristic(heuristic).withoutPuzzleProofs());
        assertThat(result.status()).as(result.reason()).isEqualTo(Status.LIMIT);
        test.accept(estimators.get(0));
    }

    /** None if there are many. */
    private static List<int[]> everyState(Shape shape) {
        int[] sizes = IntStream.range(0, shape.slots()).map(shape::size).toArray();
        double count = IntStream.of(sizes).asDoubleStream().reduce(1, (one, other) -> one * other);
        List<int[]> states = new ArrayList<>();
        for (int rank = 0; rank < count && count <= 5000; rank++) {
            int[] state = new int[sizes.length];
            for (int slot = 0, rest = rank; slot < state.length; rest /= sizes[slot++]) {
                state[slot] = rest % sizes[slot];
            }
            states.add(state);
        }
        return states;
    }

    /** By the Bellman-Ford method, on the plain rules. */
    private static Map<IntBuffer, Long> distances(Problem problem, List<int[]> states) {
        Map<IntBuffer, Long> distances = new HashMap<>();
        states.stream().filter(problem::isGoal).forEach(goal -> distances.put(IntBuffer.wrap(goal), 0L));
        Moves moves = new Moves(problem.rules());
        for (boolean fell = true; fell; ) {
            fell = false;
            for (int[] state : states) {
                for (int move = moves.from(state).size() - 1; move >= 0; move--) {
                    Long rest = distances.get(IntBuffer.wrap(moves.state(move)));
                    long known = distances.getOrDefault(IntBuffer.wrap(state), Long.MAX_VALUE);
                    if (rest != null && rest + moves.cost(move) < known) {
                        distances.put(IntBuffer.wrap(state), rest + moves.cost(move));
                        fell = true;
                    }
                }
            }
        }
        return distances;
    }
}
