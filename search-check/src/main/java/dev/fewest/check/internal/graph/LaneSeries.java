package dev.fewest.check.internal.graph;

import static dev.fewest.check.internal.graph.Lanes.Trait.COSTLY;
import static dev.fewest.check.internal.graph.Lanes.Trait.CUT;
import static dev.fewest.check.internal.graph.Lanes.Trait.INFORMED;
import static dev.fewest.check.internal.graph.Lanes.Trait.MANY_GOALS;
import static dev.fewest.check.internal.graph.Lanes.Trait.MISLED;
import static dev.fewest.check.internal.graph.Lanes.Trait.TWO_WAY;

import java.util.List;

/**
 * One kind of lanes at growing sizes. A cap may drop the newest states, the oldest or those that look worst, so the best
 * lane takes each of those places. Widths lie just past the round numbers that people choose for caps, and lengths come
 * in both parities, for thresholds that grow by two.
 */
public enum LaneSeries {
    LAST_OF_A_TREE(21_000),
    AMID_A_TREE(140_000),
    FIRST_OF_A_FAN(140_000),
    LAST_GOAL(21_000),
    LAST_OF_A_FAN(1_100_000),
    LONG_BOTH_WAYS(151),
    LONG_AND_COSTLY(301),
    LONG_AND_MISLED(151),
    LONG(1_100);

    private static final List<Integer> WIDTHS = List.of(40, 300, 2_500, 21_000, 140_000, 1_100_000);
    private static final List<Integer> LENGTHS = List.of(12, 13, 36, 37, 70, 71, 150, 151, 300, 301, 601, 1_100);

    private final int largest;

    LaneSeries(int largest) {
        this.largest = largest;
    }

    /** Its lanes, smallest first, up to a count and a length. */
    public List<Lanes> upTo(long count, long length) {
        return (isWide() ? WIDTHS : LENGTHS)
                .stream()
                        .filter(size -> size <= Math.min(largest, isWide() ? count : length))
                        .map(this::ofSize)
                        .toList();
    }

    Lanes ofSize(int size) {
        return switch (this) {
            case LAST_OF_A_TREE -> new Lanes(size, 1, 8, size - 1, TWO_WAY);
            case AMID_A_TREE -> new Lanes(size, 1, 64, size * 3 / 5);
            case FIRST_OF_A_FAN -> new Lanes(size, 1, size, 0, CUT, INFORMED);
            case LAST_GOAL -> new Lanes(size, 1, size, size - 1, COSTLY, MANY_GOALS);
            case LAST_OF_A_FAN -> new Lanes(size, 1, size, size - 1, CUT, MISLED);
            case LONG_BOTH_WAYS -> new Lanes(3, size, 3, 1, TWO_WAY);
            case LONG_AND_COSTLY -> new Lanes(3, size, 3, 1, COSTLY);
            case LONG_AND_MISLED -> new Lanes(3, size, 3, 1, MISLED);
            case LONG -> new Lanes(3, size, 3, 1);
        };
    }

    private boolean isWide() {
        return compareTo(LONG_BOTH_WAYS) < 0;
    }
}
