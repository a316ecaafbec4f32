package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Every engine and encoder against {@code reference}, and against brute force, on seeded random graphs. */
class AgainstReferenceTest {
    @Property(seed = "752", tries = 600)
    void everyEngineWithEveryEncoderFindsTheReferenceDistance(@ForAll long seed) {
        Problem problem = Toys.randomGraph(seed);
        long expected =
                Toys.FEWEST.solve(problem, Toys.on("reference")).distance().orElseThrow();
        for (String engine : Toys.ENGINES) {
            Request request = Toys.on(engine).withoutPuzzleProofs();
            for (Request variant : List.of(
                    Toys.on(engine),
                    request.withEncoder("bits").withHeuristic("none"),
                    request.withEncoder("radix"),
                    request.withEncoder("permutation"))) {
                Result result = Toys.FEWEST.solve(problem, variant);
                if (result.status() != Status.UNSUPPORTED) {
                    assertThat(result.distance())
                            .as("%s on %s", result, problem.source())
                            .hasValue(expected);
                }
            }
        }
        assertThat(Toys.FEWEST.solve(problem).distance()).hasValue(expected);
    }

    @Property(seed = "773", tries = 400)
    void aStoppedSearchProvesNoMoreThanIsTrue(@ForAll long seed, @ForAll @IntRange(max = 12) int limit) {
        Problem problem = Toys.randomGraph(seed);
        long expected =
                Toys.FEWEST.solve(problem, Toys.on("reference")).distance().orElseThrow();
        for (String engine : Toys.ENGINES) {
            Result result = Toys.FEWEST.solve(problem, Toys.on(engine).withMaxExpanded(limit));
            assertThat(result.work().expanded()).isLessThanOrEqualTo(limit);
            if (result.status() == Status.LIMIT) {
                assertThat(result.lowerBound().orElseThrow())
                        .isLessThanOrEqualTo(expected < 0 ? Long.MAX_VALUE : expected);
            } else if (result.status() != Status.UNSUPPORTED) {
                assertThat(result.distance()).hasValue(expected);
            }
        }
    }

    @Property(seed = "58", tries = 400)
    void countingAndListingMatchBruteForce(@ForAll long seed) {
        Problem problem = Toys.randomGraph(seed);
        Set<List<String>> listed = new HashSet<>();
        List<Solution> all = new ArrayList<>();
        Result result = Toys.FEWEST.solveAll(problem, Request.defaults(), all::add);
        if (result.status() == Status.INVALID) {
            assertThat(result.reason()).contains("costs nothing");
            return;
        }
        all.forEach(solution -> listed.add(solution.moves()));
        long expected = simplePaths(problem, problem.start(), result.distance().orElseThrow(), new HashSet<>());
        assertThat(result.solutions()).as("%s", problem.source()).hasValue(BigInteger.valueOf(expected));
        assertThat(all).hasSameSizeAs(listed).hasSize((int) expected);
    }

    @Property(seed = "31", tries = 300)
    void layersMatchAPlainSearchFromEitherEnd(@ForAll long seed) {
        Problem problem = Toys.randomGraph(seed);
        assertThat(Toys.FEWEST
                        .explore(problem, Scope.fromStart(), Request.defaults())
                        .layers())
                .isEqualTo(PlainLayers.fromStart(problem));
        assertThat(Toys.FEWEST
                        .explore(problem, Scope.fromGoal(), Request.defaults())
                        .layers())
                .as("%s", problem.source())
                .isEqualTo(PlainLayers.fromGoal(problem));
    }

    private static long simplePaths(Problem problem, int[] state, long left, Set<String> onPath) {
        if (left < 0 || onPath.contains(Arrays.toString(state))) {
            return 0;
        }
        if (problem.isGoal(state)) {
            return 1;
        }
        onPath.add(Arrays.toString(state));
        Moves moves = new Moves(problem.rules()).from(state);
        long paths = 0;
        for (int index = 0; index < moves.size(); index++) {
            paths += simplePaths(problem, moves.state(index), left - moves.cost(index), onPath);
        }
        onPath.remove(Arrays.toString(state));
        return paths;
    }
}
