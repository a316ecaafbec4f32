package dev.fewest.spark.internal.ship;

import dev.fewest.api.Problem;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** In local mode tasks run in this process, so they can use the problem itself. */
final class LocalShipment implements Shipment {
    private static final long serialVersionUID = 1;
    private static final AtomicLong IDS = new AtomicLong();
    private static final Map<Long, Problem> PROBLEMS = new ConcurrentHashMap<>();

    private final long id = IDS.incrementAndGet();

    LocalShipment(Problem problem) {
        PROBLEMS.put(id, problem);
    }

    @Override
    public Problem problem() {
        return Objects.requireNonNull(PROBLEMS.get(id), "the search has ended");
    }

    @Override
    public void close() {
        PROBLEMS.remove(id);
    }
}
