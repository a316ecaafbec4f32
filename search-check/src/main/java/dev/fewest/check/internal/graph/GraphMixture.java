package dev.fewest.check.internal.graph;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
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
    private static final int EARLY_PERIOD = 4;
    private static final int LATE_PERIOD = 100;
    private static final int RELATIVE_PERIOD = 8;
    private static final int USUAL_COUNT = 2_500;
    private static final int USUAL_LENGTH = 71;
    private static final int GREATEST_COUNT = 140_000;
    private static final int GREATEST_LENGTH = 301;
    private static final int GRID_SIDE = 6;

    private final Iterator<Problem> small;
    private final RandomGenerator random;
    private final List<Source> early = new ArrayList<>(Traps.relatives());
    private final List<Lanes> late = new ArrayList<>();
    private Problem latest;

    public GraphMixture(Iterator<Problem> small, RandomGenerator random) {
        this.small = small;
        this.random = random;
        latest = small.next();
        early.addAll(Traps.all());
        for (LaneSeries series : LaneSeries.values()) {
            late.addAll(series.upTo(USUAL_COUNT, USUAL_LENGTH));
            addLargest(series.upTo(USUAL_COUNT, USUAL_LENGTH), 1);
        }
        addLargest(LaneSeries.LONG.upTo(0, GREATEST_LENGTH), 2);
        addLargest(LaneSeries.AMID_A_TREE.upTo(GREATEST_COUNT / 2, 0), 1);
        addLargest(LaneSeries.LAST_OF_A_FAN.upTo(GREATEST_COUNT, 0), 1);
    }

    private void addLargest(List<Lanes> series, int count) {
        series.subList(series.size() - count, series.size()).forEach(lanes -> early.add(Source.of(lanes.toString())));
    }

    public Stream<Problem> stream() {
        return Stream.concat(
                Stream.of(latest), Stream.iterate(2L, number -> number + 1).map(this::next));
    }

    private Problem next(long number) {
        if (number % EARLY_PERIOD == 0 && number / EARLY_PERIOD <= early.size()) {
            return latest.puzzle().parse(early.get((int) (number / EARLY_PERIOD) - 1));
        }
        if (number % LATE_PERIOD == 0) {
            return late.get(random.nextInt(late.size())).problem();
        }
        if (number % LATE_PERIOD == LATE_PERIOD / 2) {
            return latest.puzzle().parse(RandomGraphs.grid(random, GRID_SIDE));
        }
        latest = number % RELATIVE_PERIOD == 2 ? RandomGraphs.relative(latest, random) : small.next();
        return latest;
    }
}
