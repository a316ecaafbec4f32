package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spaces that are large enough for tables to grow, and for {@code auto} to change course. */
class GrowingTablesTest {
    private static final int SLOTS = 11;
    private static final int[] SORTED = IntStream.range(0, SLOTS).toArray();

    private final Random random = new Random(1);
    private Fewest fewest;

    @BeforeEach
    void useAnEmptyCache(@TempDir Path cache) {
        fewest = Fewest.builder().cache(cache).build();
    }

    @ParameterizedTest
    @CsvSource({"near-goal, true, false", "near-goal, true, true", "near-goal, false, true", "patterns, true, false"})
    void batchAgreesWithBlindSearchAtEverySize(String name, boolean declared, boolean oneWay) {
        DeclaredRules shuffles = shuffles(oneWay);
        for (long work = 100_000; work < 10_000_000; work *= 4) {
            grow(name, problem(shuffles, declared, SORTED), work);
            for (int instance = 0; instance < 4; instance++) {
                Problem problem = problem(shuffles, declared, scrambled(shuffles));
                Result blind = fewest.solve(problem, Request.defaults().withEngine("bibfs"));
                Result guided = fewest.solve(
                        problem, Request.defaults().withEngine("idastar").withHeuristic(name));
                assertThat(blind.status()).isEqualTo(Status.SOLVED);
                assertThat(guided.distance()).isEqualTo(blind.distance());
                assertThat(fewest.solve(problem).distance()).isEqualTo(blind.distance());
            }
        }
    }

    @Test
    void tableGrowsWithTheWorkAndStaysWithinMemory() {
        DeclaredRules shuffles = shuffles(false);
        Problem problem = problem(shuffles, true, scrambled(shuffles));
        long small = grow("near-goal", problem, 100_000).estimate(problem.start());
        long large = grow("near-goal", problem, 10_000_000).estimate(problem.start());
        fewest = Fewest.create().withMaxMemory(2 << 20);
        long cramped = grow("near-goal", problem, 1_000_000_000).estimate(problem.start());

        assertThat(large).isGreaterThan(small).isGreaterThanOrEqualTo(cramped);
        assertThat(fewest.solve(problem).distance().orElseThrow()).isGreaterThanOrEqualTo(large);
    }

    @Test
    void oneShortageOfMemoryDoesNotStopLaterSearchesFromGrowingTheTable() {
        DeclaredRules shuffles = shuffles(false);
        Problem problem = problem(shuffles, true, scrambled(shuffles));
        long cramped = fewest.run(
                        "test", problem, Request.defaults().withHeuristic("near-goal"), (offered, context) -> {
                            context.reserve(context.availableMemory() - 1000);
                            return context.heuristicFor(1_000_000)
                                    .toGoal(context.tables())
                                    .estimate(problem.start());
                        })
                .value()
                .orElseThrow();

        assertThat(grow("near-goal", problem, 1_000_000).estimate(problem.start()))
                .isGreaterThan(cramped);
    }

    @Test
    void anEngineThatTakesTheProblemsHeuristicIsNotBlindOnDeclaredRules() {
        DeclaredRules shuffles = shuffles(false);
        Problem problem = problem(shuffles, true, scrambled(shuffles));

        long estimate = fewest.run(
                        "test",
                        problem,
                        Request.defaults(),
                        (offered, context) -> offered.heuristics()
                                .get(0)
                                .toGoal(context.tables())
                                .estimate(problem.start()))
                .value()
                .orElseThrow();

        assertThat(estimate).isBetween(4L, fewest.solve(problem).distance().orElseThrow());
    }

    @Test
    void easyInstanceBuildsNothing() {
        DeclaredRules shuffles = shuffles(false);
        Problem problem =
                problem(shuffles, true, shuffles.declaredMoves().get(0).after(SORTED));

        assertThat(fewest.solve(problem).distance()).hasValue(1);
        assertThat(fewest.run(
                                "test",
                                problem,
                                Request.defaults(),
                                (offered, context) -> context.heuristicFor(0).name())
                        .value())
                .contains("none");
    }

    @Test
    void autoNoticesASmallGoalSide() {
        // Eight wheels that only turn up, none of them into 9 but the first: only ten states lead to the goal.
        DeclaredRules.Builder wheels = DeclaredRules.builder(Shape.uniform(8, 10));
        for (int wheel = 0; wheel < 8; wheel++) {
            for (int digit = 0; digit < (wheel == 0 ? 9 : 8); digit++) {
                wheels.move("up" + wheel).when(wheel, digit).set(wheel, digit + 1);
            }
        }
        DeclaredRules rules = wheels.build();
        Problem problem = Problem.builder(new RandomRules(), Source.of("test"), new Opaque(rules))
                .start(new int[8])
                .goal(9, 9, 9, 9, 9, 9, 9, 9)
                .predecessors(RuleAnalysis.of(rules).reversed().orElseThrow()::moves)
                .heuristic(Heuristic.consistent("flat", state -> 0))
                .build();

        Result result = fewest.solve(problem, Request.defaults().withMaxExpanded(100_000));

        assertThat(result.status()).isEqualTo(Status.UNSOLVABLE);
    }

    /** Five twisted pieces: 120 rows of 81 or 243 columns, which are no multiples of a word. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2"})
    void layersOfAGridAreThoseOnBits(int lastTwist, int threads) {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.uniform(5, 15));
        for (int slot = 0; slot < 4; slot++) {
            for (int twist = 1; twist <= 2; twist++) {
                int other = slot < 3 || lastTwist == 2 ? 3 - twist : twist;
                rules.move("m").copy(slot, slot + 1, twisted(twist)).copy(slot + 1, slot, twisted(other));
            }
        }
        Problem problem = Problem.builder(new RandomRules(), Source.of("test"), rules.build())
                .start(new int[] {0, 3, 6, 9, 12})
                .goal(new int[] {0, 3, 6, 9, 12})
                .build();
        Request request = Request.defaults().withThreads(threads);

        Exploration dense = fewest.explore(problem, Scope.fromStart(), request.withEncoder("coordinates"));

        assertThat(dense.states()).isEqualTo(lastTwist == 2 ? 120 * 81 : 120 * 243);
        assertThat(dense.layers())
                .isEqualTo(fewest.explore(problem, Scope.fromStart(), request.withEncoder("bits"))
                        .layers());
    }

    private static int[] twisted(int by) {
        return IntStream.range(0, 15)
                .map(value -> value / 3 * 3 + (value + by) % 3)
                .toArray();
    }

    private Estimator grow(String name, Problem problem, long work) {
        return fewest.run(
                        "test",
                        problem,
                        Request.defaults().withHeuristic(name),
                        (offered, context) -> context.heuristicFor(work).toGoal(context.tables()))
                .value()
                .orElseThrow();
    }

    /** Cycles of a few slots, of which some commute. */
    private DeclaredRules shuffles(boolean oneWay) {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.permutation(SLOTS));
        List<Integer> slots = new ArrayList<>(IntStream.range(0, SLOTS).boxed().toList());
        for (int id = 0; id < (oneWay ? 9 : 5); id++) {
            Collections.shuffle(slots, random);
            Move.Builder forth = rules.move("f" + id);
            Move.Builder back = (oneWay ? DeclaredRules.builder(Shape.permutation(SLOTS)) : rules).move("b" + id);
            for (int at = 0, length = 4 + id % 3; at < length; at++) {
                forth.copy(slots.get(at), slots.get((at + 1) % length));
                back.copy(slots.get((at + 1) % length), slots.get(at));
            }
        }
        return rules.build();
    }

    private int[] scrambled(DeclaredRules rules) {
        int[] state = SORTED;
        for (int step = 0; step < 40; step++) {
            state = rules.declaredMoves()
                    .get(random.nextInt(rules.declaredMoves().size()))
                    .after(state);
        }
        return state;
    }

    private static Problem problem(DeclaredRules rules, boolean declared, int[] start) {
        Problem.Builder problem = Problem.builder(
                        new RandomRules(), Source.of("test"), declared ? rules : new Opaque(rules))
                .start(start)
                .goal(SORTED);
        return declared
                ? problem.build()
                : problem.predecessors(RuleAnalysis.of(rules).reversed().orElseThrow()::moves)
                        .build();
    }

    private record Opaque(DeclaredRules hidden) implements Rules {
        @Override
        public Shape shape() {
            return hidden.shape();
        }

        @Override
        public void moves(int[] state, Moves out) {
            hidden.moves(state, out);
        }
    }
}
