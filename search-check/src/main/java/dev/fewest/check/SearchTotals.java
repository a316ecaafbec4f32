package dev.fewest.check;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Totals over some searches. */
record SearchTotals(Map<Status, Long> statuses, long wrong, long expanded, Duration elapsed) {
    static final SearchTotals NONE = new SearchTotals(Map.of(), 0, 0, Duration.ZERO);

    static SearchTotals of(Result result, boolean wrong) {
        return new SearchTotals(
                Map.of(result.status(), 1L),
                wrong ? 1 : 0,
                result.work().expanded(),
                result.work().elapsed());
    }

    long count(Status status) {
        return statuses.getOrDefault(status, 0L);
    }

    boolean isAnswered() {
        return wrong == 0 && count(Status.SOLVED) + count(Status.UNSOLVABLE) > 0;
    }

    SearchTotals plus(SearchTotals other) {
        Map<Status, Long> both = new HashMap<>(statuses);
        other.statuses.forEach((status, count) -> both.merge(status, count, Long::sum));
        return new SearchTotals(both, wrong + other.wrong, expanded + other.expanded, elapsed.plus(other.elapsed));
    }
}
