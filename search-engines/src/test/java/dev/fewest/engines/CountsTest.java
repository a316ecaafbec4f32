package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code expanded} and {@code generated} count. */
class CountsTest {
    @ParameterizedTest
    @ValueSource(strings = {"bfs", "astar", "reference"})
    void anExhaustiveSearchExpandsEachStateAndGeneratesEachMove(String engine) {
        Problem problem = Toys.wheels(3, 5, 0, true).goal(state -> false).build();
        Work work = Toys.FEWEST.solve(problem, Toys.on(engine)).work();
        assertThat(List.of(work.expanded(), work.generated())).containsExactly(125L, 750L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parent", "none"})
    void textbookPruningSearchesTheTextbookTree(String pruning) {
        Problem plain = Toys.swaps(4).build();
        Textbook textbook = new Textbook(plain, pruning.equals("parent"));
        int bound = 0;
        while (!textbook.finds(plain.start(), null, bound)) {
            bound++;
        }
        Result tree = Toys.FEWEST.solve(
                plain.toBuilder().moveClasses(state -> 0).build(),
                pruning(pruning).withThreads(1));
        assertThat(tree.distance()).hasValue(bound);
        assertThat(tree.work().expanded()).isEqualTo(textbook.expanded);
        assertThat(tree.work().generated()).isEqualTo(textbook.generated);
        assertThat(Toys.FEWEST.solve(plain, pruning(pruning)).work().expanded()).isEqualTo(textbook.expanded);
    }

    @Property(seed = "16", tries = 150)
    void textbookPruningIsRightOnRandomGraphs(@ForAll long seed) {
        Problem problem = Toys.randomGraph(seed);
        long expected =
                Toys.FEWEST.solve(problem, Toys.on("reference")).distance().orElseThrow();
        for (String pruning : List.of("parent", "none")) {
            Result result = Toys.FEWEST.solve(problem, pruning(pruning).withMaxExpanded(2_000));
            if (result.status() != Status.LIMIT) {
                assertThat(result.distance()).as("%s", problem.source()).hasValue(expected);
            }
        }
    }

    @Test
    void aCycleThatCostsNothingDoesNotTrapTheTextbookTree() {
        assertThat(Toys.FEWEST
                        .solve(Toys.graph("S>A:0 A>B:0 B>S:0 B>G:3"), pruning("none"))
                        .distance())
                .hasValue(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "bibfs"})
    void breadthFirstSearchesGiveTheSameMovesAndCountsOnAnyThreads(String engine) {
        sameOnAnyThreads(Toys.wheels(6, 8, 3, true).build(), engine, 18);
    }

    @Test
    void soTheyDoWithOneWayMovesAndCodesOfTwoWords() {
        Problem.Builder upwards = Toys.wheels(4, 1 << 20, 9, false);
        sameOnAnyThreads(upwards.build(), "bfs", 36);
        upwards.goal(18, 18, 18, 18).predecessors((state, out) -> {
            for (int wheel = 0; wheel < state.length; wheel++) {
                out.add(wheel)[wheel] = Math.floorMod(state[wheel] - 1, 1 << 20);
            }
        });
        sameOnAnyThreads(upwards.build(), "bibfs", 72);
    }

    private static void sameOnAnyThreads(Problem problem, String engine, int distance) {
        Request request = Toys.on(engine).withEncoder("bits");
        Result one = Toys.FEWEST.solve(problem, request.withThreads(1));
        Result four = Toys.FEWEST.solve(problem, request.withThreads(4));
        assertThat(one.distance()).hasValue(distance);
        assertThat(four.solution().orElseThrow().moves())
                .isEqualTo(one.solution().orElseThrow().moves());
        assertThat(four.work().expanded()).isEqualTo(one.work().expanded()).isGreaterThan(50_000);
    }

    private static Request pruning(String pruning) {
        return Toys.on("idastar").withHeuristic("none").withOptions(Options.of("pruning", pruning));
    }

    /** Korf's recursion, with no heuristic. */
    private static final class Textbook {
        private final Problem problem;
        private final boolean skipsParent;
        private long expanded;
        private long generated;

        Textbook(Problem problem, boolean skipsParent) {
            this.problem = problem;
            this.skipsParent = skipsParent;
        }

        boolean finds(int[] state, int[] parent, int left) {
            if (left < 0 || problem.isGoal(state)) {
                return left >= 0;
            }
            expanded++;
            Moves moves = new Moves(problem.rules()).from(state);
            for (int index = 0; index < moves.size(); index++) {
                if (!skipsParent || !Arrays.equals(moves.state(index), parent)) {
                    generated++;
                    if (finds(moves.state(index), state, left - 1)) {
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
