package dev.fewest.check;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Fault;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One search of a cross-check, with what it takes to repeat it. */
record Search(Request request, Result result, boolean optimalEngine) {
    /** Whether it claims to settle the distance. */
    boolean isConclusive() {
        return result.isOptimal() || (optimalEngine && result.status() == Status.UNSOLVABLE);
    }

    boolean hung() {
        return result.fault().equals(Optional.of(Fault.HUNG));
    }

    String engine() {
        return result.work().engine();
    }

    /** Such as "astar with manhattan and bits". */
    String label() {
        Work work = result.work();
        String parts = Stream.concat(work.heuristic().stream(), work.encoder().stream())
                .collect(Collectors.joining(" and "));
        return parts.isEmpty() ? engine() : engine() + " with " + parts;
    }

    long distance() {
        return result.distance().orElseThrow();
    }

    boolean ranOutOfTime() {
        return result.stopReason().equals(Optional.of(StopReason.TIME));
    }
}
