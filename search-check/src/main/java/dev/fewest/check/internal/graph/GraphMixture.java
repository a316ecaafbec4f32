package dev.fewest.check.internal.graph;

import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Mixes the other families of the engine check into small random graphs. The first 200 problems hold every trap and each
 * series of lanes, the costly ones last; after those, lanes and grids are rare and small.
 */
public final class GraphMixture {
    private GraphMixture() {}

    public static Stream<Problem> of(Iterator<Problem> small, RandomGenerator random) {
        List<Lanes> usual = new ArrayList<>();
        List<Problem> early = new ArrayList<>(Traps.relatives());
        early.addAll(Traps.all());
        for (LaneSeries series : LaneSeries.values()) {
            usual.addAll(series.upTo(2_500, 71));
            early.add(usual.get(usual.size() - 1).problem());
        }
        Stream.of(
                        LaneSeries.LONG.ofSize(300),
                        LaneSeries.LONG.ofSize(301),
                        LaneSeries.AMID_A_TREE.ofSize(21_000),
                        LaneSeries.LAST_OF_A_FAN.ofSize(140_000))
                .forEach(lanes -> early.add(lanes.problem()));
        List<Problem> latest = new ArrayList<>();
        return Stream.iterate(1L, number -> number + 1).map(number -> {
            if (number % 4 == 0 && !early.isEmpty()) {
                return early.remove(0);
            }
            if (number % 50 == 0) {
                return number % 100 == 0
                        ? usual.get(random.nextInt(usual.size())).problem()
                        : RandomGraphs.grid(random, 6);
            }
            Problem next = number % 8 == 2 ? RandomGraphs.relative(latest.get(0), random) : small.next();
            latest.clear();
            latest.add(next);
            return next;
        });
    }
}
