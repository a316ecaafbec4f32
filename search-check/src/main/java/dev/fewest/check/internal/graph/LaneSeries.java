package dev.fewest.check.internal.graph;

import static dev.fewest.check.internal.graph.Lanes.Trait.COSTLY;
import static dev.fewest.check.internal.graph.Lanes.Trait.CUT;
import static dev.fewest.check.internal.graph.Lanes.Trait.INFORMED;
import static dev.fewest.check.internal.graph.Lanes.Trait.MANY_GOALS;
import static dev.fewest.check.internal.graph.Lanes.Trait.MISLED;
import static dev.fewest.check.internal.graph.Lanes.Trait.TWO_WAY;

import java.util.List;
import java.util.function.IntFunction;

/**
 * One kind of lanes at growing sizes. A cap may drop the newest states, the oldest or those that look worst, so the best
 * lane takes each of those places. Widths lie just past the round numbers that people choose for caps, and lengths come
 * in both parities, for thresholds that grow by two.
 */
public enum LaneSeries {
    LAST_OF_A_TREE(21_000, count -> new Lanes(count, 1, 8, count - 1, TWO_WAY)),
    AMID_A_TREE(140_000, count -> new Lanes(count, 1, 64, count * 3 / 5)),
    FIRST_OF_A_FAN(140_000, count -> new Lanes(count, 1, count, 0, CUT, INFORMED)),
    LAST_GOAL(21_000, count -> new Lanes(count, 1, count, count - 1, COSTLY, MANY_GOALS)),
    LAST_OF_A_FAN(1_100_000, count -> new Lanes(count, 1, count, count - 1, CUT, MISLED)),
    LONG_BOTH_WAYS(151, length -> new Lanes(3, length, 3, 1, TWO_WAY)),
    LONG_AND_COSTLY(301, length -> new Lanes(3, length, 3, 1, COSTLY)),
    LONG_AND_MISLED(151, length -> new Lanes(3, length, 3, 1, MISLED)),
    LONG(1_100, length -> new Lanes(3, length, 3, 1));

    private static final List<Integer> WIDTHS = List.of(40, 300, 2_500, 21_000, 140_000, 1_100_000);
    private static final List<Integer> LENGTHS = List.of(12, 13, 36, 37, 70, 71, 150, 151, 300, 301, 601, 1_100);

    private final int largest;
    private final IntFunction<Lanes> ofSize;

    LaneSeries(int largest, IntFunction<Lanes> ofSize) {
        this.largest = largest;
        this.ofSize = ofSize;
    }

    /** Its lanes, smallest first, up to a count and a length. */
    public List<Lanes> upTo(long count, long length) {
        return (isWide() ? WIDTHS : LENGTHS)
                .stream()
                        .filter(size -> size <= Math.min(largest, isWide() ? count : length))
                        .map(ofSize::apply)
                        .toList();
    }

    public boolean isWide() {
        return compareTo(LONG_BOTH_WAYS) < 0;
    }
}
