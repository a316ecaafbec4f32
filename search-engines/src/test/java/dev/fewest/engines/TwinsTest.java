package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Three labelled tokens on a random graph, with and without the canonical form that sorts them. */
class TwinsTest {
    private static final int NODES = 5;

    @Property(seed = "13", tries = 120)
    void mergingTwinsChangesNoAnswerAndNoSolution(@ForAll long seed) {
        Problem labelled = tokens(new Random(seed)).build();
        Problem merged = labelled.toBuilder().canonical(TwinsTest::sorted).build();
        long expected =
                Toys.FEWEST.solve(labelled, Toys.on("reference")).distance().orElseThrow();
        for (String engine : Toys.ENGINES) {
            for (Request request : List.of(Toys.on(engine), Toys.on(engine).withHeuristic("none"))) {
                Result result = Toys.FEWEST.solve(merged, request);
                if (result.status() != Status.UNSUPPORTED) {
                    assertThat(result.distance()).as("%s", result).hasValue(expected);
                }
            }
        }
        assertThat(solutions(merged)).containsExactlyInAnyOrderElementsOf(solutions(labelled));
        assertThat(Toys.FEWEST.count(merged, Toys.on("astar")).solutions())
                .isEqualTo(Toys.FEWEST.count(labelled, Toys.on("astar")).solutions());
    }

    @Test
    void exploringCountsTwinsOnce() {
        Problem merged = Toys.wheels(3, 4, 2, true).canonical(TwinsTest::sorted).build();
        for (Scope scope : List.of(Scope.fromStart(), Scope.fromGoal())) {
            assertThat(Toys.FEWEST.explore(merged, scope, Request.defaults()).layers())
                    .containsExactly(1L, 2L, 4L, 6L, 4L, 2L, 1L);
        }
    }

    @Test
    void anAnswerRestsOnTheCanonicalFormOnlyIfItWasUsed() {
        Problem merged = Toys.wheels(3, 4, 2, true).canonical(TwinsTest::sorted).build();
        assertThat(Toys.FEWEST.solve(merged, Toys.on("bfs")).work().restsOn()).contains("the puzzle's canonical form");
        assertThat(Toys.FEWEST.solve(merged, Toys.on("reference")).work().restsOn())
                .isEmpty();
    }

    @Test
    void aGoalWhoseTwinIsNoneIsAnErrorNotAProof() {
        Problem problem = Toys.wheels(2, 4, 0, true)
                .goal(2, 1)
                .canonical(TwinsTest::sorted)
                .build();
        Result result = Toys.FEWEST.solve(problem, Toys.on("bibfs"));
        assertThat(result.status()).isEqualTo(Status.ERROR);
        assertThat(result.reason()).contains("twin of the goal 2 1 is no goal");
    }

    private static List<List<String>> solutions(Problem problem) {
        List<List<String>> all = new ArrayList<>();
        Toys.FEWEST.solveAll(problem, Toys.on("astar"), solution -> all.add(solution.moves()));
        return all;
    }

    private static int[] sorted(int[] state) {
        Arrays.sort(state);
        return state;
    }

    private static Problem.Builder tokens(Random random) {
        boolean unit = random.nextBoolean();
        int[][] edges = new int[9][];
        Arrays.setAll(edges, edge ->
                new int[] {random.nextInt(NODES), random.nextInt(NODES), unit ? 1 : 1 + random.nextInt(4)});
        Problem.Builder builder = Problem.builder(new Toys(), Source.of(""), new Tokens(edges, 0, unit))
                .start(random.nextInt(NODES), random.nextInt(NODES), random.nextInt(NODES))
                // Consistent, but not the same for twins, and its estimate from the start is not admissible for them.
                .heuristic(Heuristic.consistent(
                        "first", state -> state[0] > 1 ? 1 : 0, start -> state -> state[0] == start[0] ? 0 : 1));
        if (random.nextInt(4) > 0) {
            builder.predecessors(new Tokens(edges, 1, unit)::moves);
        }
        return random.nextInt(4) > 0
                ? builder.goals(List.of(new int[] {0, 0, 1}, new int[] {0, 1, 0}, new int[] {1, 0, 0}))
                : builder.goal(state -> state[0] + state[1] + state[2] == 1);
    }

    private record Tokens(int[][] edges, int fromEnd, boolean unitCosts) implements Rules {
        @Override
        public Shape shape() {
            return Shape.uniform(3, NODES);
        }

        @Override
        public void moves(int[] state, Moves out) {
            for (int move = 0; move < 3 * edges.length; move++) {
                int[] edge = edges[move / 3];
                if (state[move % 3] == edge[fromEnd]) {
                    out.add(move, edge[2])[move % 3] = edge[1 - fromEnd];
                }
            }
        }
    }
}
