package dev.fewest.host.compare;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * How one run did. Counts are over all the instances. Means are over those of {@link Summary#solvedByAll()}, and are empty
 * if this run did not solve them. Immutable.
 */
public final class RunSummary {
    private final String label;
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private long refuted;
    private Duration setupTime = Duration.ZERO;
    private Sums sums = Sums.NONE;

    RunSummary(String label) {
        this.label = label;
    }

    /** The run's label. */
    public String label() {
        return label;
    }

    /** On how many instances it ended so. Its coverage is the count of solved and unsolvable ones. */
    public long count(Status status) {
        return counts.getOrDefault(status, 0L);
    }

    /** On how many instances another run {@linkplain RunResults#refutation proved it wrong}. */
    public long refuted() {
        return refuted;
    }

    /** The time that it spent on tables, in all. Runs share tables, so the first to need one pays for it. */
    public Duration setupTime() {
        return setupTime;
    }

    /** The mean cost of its solutions, in the user's unit. */
    public OptionalDouble meanCost() {
        return mean(sums.cost());
    }

    /** The mean count of states expanded. */
    public OptionalDouble meanExpanded() {
        return mean(sums.expanded());
    }

    /** The mean count of successors generated. */
    public OptionalDouble meanGenerated() {
        return mean(sums.generated());
    }

    /** The mean time of a search in seconds, without the time spent on tables. */
    public OptionalDouble meanSeconds() {
        return mean(sums.seconds());
    }

    /** The mean of each search's peak memory, in bytes. */
    public OptionalDouble meanPeakMemory() {
        return mean(sums.memory());
    }

    /** With one more result. {@code afresh} drops the earlier ones from the means, and {@code averaged} adds this. */
    RunSummary with(Result result, boolean afresh, boolean averaged, boolean isRefuted) {
        RunSummary next = new RunSummary(label);
        next.counts.putAll(counts);
        next.counts.merge(result.status(), 1L, Long::sum);
        next.refuted = refuted + (isRefuted ? 1 : 0);
        next.setupTime = setupTime.plus(result.work().setupTime());
        Sums kept = afresh ? Sums.NONE : sums;
        next.sums = averaged ? kept.plus(result) : kept;
        return next;
    }

    private OptionalDouble mean(double sum) {
        return sums.count() == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum / sums.count());
    }

    private record Sums(long count, double cost, double expanded, double generated, double seconds, double memory) {
        static final Sums NONE = new Sums(0, 0, 0, 0, 0, 0);

        Sums plus(Result result) {
            Work work = result.work();
            BigDecimal distance =
                    result.problem().costScale().toUser(result.distance().orElseThrow());
            return new Sums(
                    count + 1,
                    cost + distance.doubleValue(),
                    expanded + work.expanded(),
                    generated + work.generated(),
                    seconds + Math.max(0, work.elapsed().minus(work.setupTime()).toNanos() / 1e9),
                    memory + work.peakMemory());
        }
    }
}
