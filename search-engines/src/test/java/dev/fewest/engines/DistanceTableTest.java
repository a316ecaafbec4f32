package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.host.Request;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The kit's table of distances against {@code reference}, on seeded random graphs. */
class DistanceTableTest {
    @Property(seed = "18", tries = 150)
    void everyDistanceAndBestMoveIsRight(@ForAll long seed) {
        Problem problem = Toys.randomGraph(seed);
        DistanceTable table = build(problem, context -> DistanceTable.ofReachable(problem, context));
        assertThat(table.size())
                .isEqualTo(PlainLayers.fromStart(problem).stream()
                        .mapToLong(Long::longValue)
                        .sum());
        for (int index = 0; index < table.size(); index++) {
            int[] state = table.state(index);
            long distance = reference(problem, state);
            assertThat(table.distance(state)).isEqualTo(distance);
            Moves moves = new Moves(problem.rules()).from(state);
            assertThat(table.moveCount(index)).isEqualTo(moves.size());
            assertThat(table.bestMoves(state))
                    .containsExactly(IntStream.range(0, problem.isGoal(state) ? 0 : moves.size())
                            .filter(move -> table.distance(moves.state(move)) >= 0
                                    && table.distance(moves.state(move)) + moves.cost(move) == distance)
                            .map(moves::move)
                            .toArray());
        }
        assertThat(IntStream.range(0, table.solvable()).mapToObj(rank -> table.distance(table.nearest(rank))))
                .isSorted();
        if (problem.predecessors().isPresent() && problem.goals().isPresent()) {
            holdsAllWithinItsRadius(build(problem, context -> DistanceTable.nearGoals(problem, 3, context)), table);
            holdsAllWithinItsRadius(
                    build(
                            problem,
                            context -> DistanceTable.ofAbout(5, StateSpace.of(problem, context.codec()), context)),
                    table);
        }
    }

    private static void holdsAllWithinItsRadius(DistanceTable near, DistanceTable all) {
        for (int index = 0; index < all.size(); index++) {
            long distance = all.distance(index);
            boolean mayBeLeftOut = distance > near.radius();
            boolean mayBeHeld = distance - 1 <= near.radius();
            assertThat(near.distance(all.state(index)))
                    .isIn(mayBeHeld ? distance : DistanceTable.NONE, mayBeLeftOut ? DistanceTable.NONE : distance);
        }
    }

    private static long reference(Problem problem, int[] state) {
        return Toys.FEWEST
                .solve(problem.toBuilder().start(state).build(), Toys.on("reference"))
                .distance()
                .orElseThrow();
    }

    private static DistanceTable build(Problem problem, Function<SearchContext, DistanceTable> how) {
        return Toys.FEWEST
                .run("table", problem, Request.defaults(), (offered, context) -> how.apply(context))
                .value()
                .orElseThrow();
    }
}
