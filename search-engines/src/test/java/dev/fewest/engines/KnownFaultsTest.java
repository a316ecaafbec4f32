package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs on which search code commonly goes wrong. */
class KnownFaultsTest {
    static List<String> engines() {
        return Toys.ENGINES;
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aContactInMidLayerIsNotTakenForTheBest(String engine) {
        everyOrder(
                new ArrayList<>(List.of("S-A", "S-B", "T-C", "T-D", "A-X", "X-C", "B-D")),
                0,
                edges -> assertThat(Toys.FEWEST
                                .solve(Toys.graph(edges, "goal", "T"), Toys.on(engine))
                                .distance())
                        .hasValue(3));
    }

    @Test
    void aMoveThatCostsFarMoreThanTheBoundRaisesIt() {
        Problem dear = Toys.graph("S>A:5 A>G:7", "abilities", "classes,solvability,kernel,zero-last");
        assertThat(Toys.FEWEST.solve(dear, Toys.on("idastar")).distance()).hasValue(12);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void successorsAreNotTakenForPredecessors(String engine) {
        Problem.Builder wheel = Toys.wheels(1, 10, 9, false);
        Result without = Toys.FEWEST.solve(wheel.build(), Toys.on(engine));
        if (List.of("bibfs", "bae", "mm").contains(engine)) {
            assertThat(without.status()).isEqualTo(Status.UNSUPPORTED);
        } else {
            assertThat(without.distance()).hasValue(9);
        }
        wheel.predecessors((state, out) -> out.add(0)[0] = (state[0] + 9) % 10);
        assertThat(Toys.FEWEST.solve(wheel.build(), Toys.on(engine)).distance()).hasValue(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"astar", "idastar", "auto"})
    void anInconsistentEstimateReopensAndAFreeCycleEnds(String engine) {
        Problem inconsistent = Toys.graph("S>A:1 S>B:3 A>B:1 B>G:3", "estimates", "A=4");
        assertThat(Toys.FEWEST.solve(inconsistent, Toys.on(engine)).distance()).hasValue(5);
        assertThat(Toys.FEWEST
                        .solve(Toys.graph("S>A:2 A>A:0 A>G:3"), Toys.on(engine))
                        .distance())
                .hasValue(5);
    }

    @Test
    void baeRefusesAnInconsistentHeuristicAndBfsRefusesCosts() {
        Problem problem = Toys.graph("S>A:1 S>B:3 A>B:1 B>G:3", "estimates", "A=4");
        assertThat(Toys.FEWEST
                        .solve(problem, Toys.on("bae").withHeuristic("estimates"))
                        .reason())
                .contains("consistent");
        assertThat(Toys.FEWEST.solve(problem, Toys.on("bae")).work().heuristic())
                .isEmpty();
        assertThat(Toys.FEWEST.solve(problem, Toys.on("bfs")).reason()).contains("cost 1");
    }

    @Test
    void aFreeCycleOnASolutionCannotBeCountedButOneBesideItCan() {
        assertThat(Toys.FEWEST
                        .count(Toys.graph("S>A:2 A>A:0 A>G:3"), Request.defaults())
                        .status())
                .isEqualTo(Status.INVALID);
        assertThat(Toys.FEWEST
                        .count(Toys.graph("S>A:2 A>A:0 S>G:3"), Request.defaults())
                        .solutions())
                .hasValue(BigInteger.ONE);
    }

    @Test
    void countsOutgrowAWord() {
        // Two wheels turn up 60 times each, in any order: 120 choose 60.
        assertThat(Toys.FEWEST
                        .count(Toys.wheels(2, 61, 60, false).build(), Request.defaults())
                        .solutions())
                .hasValue(new BigInteger("96614908840363322603893139521372656"));
    }

    @ParameterizedTest
    @MethodSource("engines")
    void tooLittleMemoryIsALimitWithATrueBound(String engine) {
        Problem problem = Toys.wheels(30, 10, 5, true).build();
        Result result = Toys.FEWEST
                .withMaxMemory(1 << 20)
                .solve(problem, Toys.on(engine).withMaxExpanded(20_000));
        assertThat(result.status()).isEqualTo(Status.LIMIT);
        assertThat(result.lowerBound().orElseThrow()).isBetween(1L, 150L);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aVeryLongPathNeedsNoDeepStack(String engine) {
        Problem problem = Toys.wheels(1, 60_000, 30_000, true)
                .heuristic(Heuristic.consistent("steps", state -> Math.abs(30_000 - state[0])))
                .moveClasses(state -> 0)
                .solvability(state -> Solvability.solvable())
                .build();
        assertThat(Toys.FEWEST.solve(problem, Toys.on(engine)).distance()).hasValue(30_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bits", "radix", "permutation"})
    void everyStockEncoderHoldsAPermutation(String encoder) {
        Problem problem = Toys.swaps(7).build();
        for (String engine : List.of("bfs", "bibfs", "astar")) {
            assertThat(Toys.FEWEST
                            .solve(problem, Toys.on(engine).withEncoder(encoder))
                            .distance())
                    .hasValue(21);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bits", "radix", "permutation"})
    void aStateOutsideTheShapeIsAnErrorNotAnotherState(String encoder) {
        Rules overflowing = new Rules() {
            @Override
            public Shape shape() {
                return Shape.permutation(2);
            }

            @Override
            public void moves(int[] state, Moves out) {
                out.add(0)[0] = 32;
            }
        };
        Problem problem = Problem.builder(new Toys(), Source.of(""), overflowing)
                .start(0, 1)
                .goal(1, 0)
                .build();
        assertThat(Toys.FEWEST
                        .solve(problem, Toys.on("bfs").withEncoder(encoder))
                        .status())
                .isEqualTo(Status.ERROR);
    }

    @Test
    void learntSequencesPruneTheTreeAndKeepTheSameSolutionOnAnyThreads() {
        Problem problem = Toys.swaps(6)
                .moveClasses(state -> 0)
                .solvability(state -> Solvability.solvable())
                .build();
        Result one = Toys.FEWEST.solve(problem, Toys.on("idastar").withThreads(1));
        Result four = Toys.FEWEST.solve(problem, Toys.on("idastar").withThreads(4));
        assertThat(one.distance()).hasValue(15);
        assertThat(one.work().expanded()).as("of 4^14 without pruning").isLessThan(50_000);
        assertThat(four.solution().orElseThrow().moves())
                .isEqualTo(one.solution().orElseThrow().moves());
    }

    /** Large searches work in batches, and open states unseen while duplicates are rare. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void largeSearchesWithErraticEstimatesMatchTheReference(int degree) {
        int nodes = 40_000;
        Random random = new Random(degree);
        StringBuilder edges = new StringBuilder();
        for (int edge = 0; edge < degree * nodes; edge++) {
            edges.append(" n").append(edge % nodes).append(">n").append(random.nextInt(nodes));
        }
        Problem plain = Toys.graph(edges.toString(), "start", "n0", "goal", "n1");
        Exploration around = Toys.FEWEST.explore(plain, Scope.fromStart(), Request.defaults());
        int[] far = around.farthest().get(0);
        Problem.Builder builder = plain.toBuilder().goal(far);
        Map<Integer, Integer> nearGoal = new HashMap<>();
        for (int depth = 0; depth < 4; depth++) {
            Scope scope = Scope.fromGoal().withMaxDepth(depth);
            for (int[] state : Toys.FEWEST
                    .explore(builder.build(), scope, Request.defaults())
                    .farthest()) {
                nearGoal.putIfAbsent(state[0], state[0] % 2 * depth);
            }
        }
        Problem problem = builder.heuristic(
                        Heuristic.admissible("erratic", state -> nearGoal.getOrDefault(state[0], state[0] % 2)))
                .build();
        Result counted = Toys.FEWEST.count(problem, Toys.on("astar"));
        assertThat(counted.distance()).hasValue(around.layers().size() - 1);
        assertThat(counted.work().expanded()).isGreaterThan(10_000);
        assertThat(counted.solutions())
                .hasValue(shortestPaths(problem, around.layers().size() - 1));
    }

    private static BigInteger shortestPaths(Problem problem, int distance) {
        Map<Integer, BigInteger> walks = Map.of(problem.start()[0], BigInteger.ONE);
        Moves moves = new Moves(problem.rules());
        for (int step = 0; step < distance; step++) {
            Map<Integer, BigInteger> longer = new HashMap<>();
            walks.forEach((node, count) -> {
                for (int index = moves.from(new int[] {node}).size() - 1; index >= 0; index--) {
                    longer.merge(moves.state(index)[0], count, BigInteger::add);
                }
            });
            walks = longer;
        }
        return walks.get(problem.goals().orElseThrow().get(0)[0]);
    }

    @Test
    void idaStarStaysRightWhenItsTableIsFull() {
        Fewest cramped = Toys.FEWEST.withMaxMemory(12_000);
        Problem.Builder swaps = Toys.swaps(5);
        assertThat(cramped.solve(swaps.build(), Toys.on("idastar")).distance()).hasValue(10);
        Problem larger = Toys.swaps(7).moveClasses(state -> 0).build();
        assertThat(Toys.FEWEST
                        .withMaxMemory(400_000)
                        .solve(larger, Toys.on("idastar"))
                        .distance())
                .hasValue(21);
    }

    @Test
    void autoChoosesFromAbilities() {
        Heuristic zero = Heuristic.consistent("zero", state -> 0);
        assertThat(chosen(Toys.wheels(2, 4, 1, false))).isEqualTo("bfs");
        assertThat(chosen(Toys.wheels(2, 4, 1, true))).isEqualTo("bibfs");
        assertThat(chosen(Toys.wheels(2, 4, 1, true).heuristic(zero))).isEqualTo("astar");
        assertThat(chosen(Toys.swaps(3)
                        .heuristic(zero)
                        .moveClasses(state -> 0)
                        .solvability(state -> Solvability.solvable())))
                .isEqualTo("idastar");
    }

    private static String chosen(Problem.Builder problem) {
        return Toys.FEWEST.solve(problem.build()).work().engine();
    }

    private static void everyOrder(List<String> edges, int fixed, Consumer<String> action) {
        if (fixed == edges.size()) {
            action.accept(String.join(" ", edges));
        }
        for (int index = fixed; index < edges.size(); index++) {
            Collections.swap(edges, fixed, index);
            everyOrder(edges, fixed + 1, action);
            Collections.swap(edges, fixed, index);
        }
    }
}
