package dev.fewest.host.compare;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * How one run did. Counts are over all the instances. Means are over those that every run solved, and are empty if there
 * is none. Immutable.
 */
public final class RunSummary {
    private final String label;
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private long refuted;
    private Duration setupTime = Duration.ZERO;
    private long shared;
    private double cost;
    private double expanded;
    private double generated;
    private double seconds;
    private double memory;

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
        return mean(cost);
    }

    /** The mean count of states expanded. */
    public OptionalDouble meanExpanded() {
        return mean(expanded);
    }

    /** The mean count of successors generated. */
    public OptionalDouble meanGenerated() {
        return mean(generated);
    }

    /** The mean time of a search in seconds, without the time spent on tables. */
    public OptionalDouble meanSeconds() {
        return mean(seconds);
    }

    /** The mean of each search's peak memory, in bytes. */
    public OptionalDouble meanPeakMemory() {
        return mean(memory);
    }

    RunSummary with(Result result, boolean solvedByAll, boolean isRefuted) {
        Work work = result.work();
        int weight = solvedByAll ? 1 : 0;
        RunSummary sums = new RunSummary(label);
        sums.counts.putAll(counts);
        sums.counts.merge(result.status(), 1L, Long::sum);
        sums.refuted = refuted + (isRefuted ? 1 : 0);
        sums.setupTime = setupTime.plus(work.setupTime());
        sums.shared = shared + weight;
        sums.cost = cost
                + weight
                        * result.problem()
                                .costScale()
                                .toUser(result.distance().orElse(0))
                                .doubleValue();
        sums.expanded = expanded + (double) weight * work.expanded();
        sums.generated = generated + (double) weight * work.generated();
        sums.seconds = seconds
                + weight * Math.max(0, work.elapsed().minus(work.setupTime()).toNanos() / 1e9);
        sums.memory = memory + (double) weight * work.peakMemory();
        return sums;
    }

    private OptionalDouble mean(double sum) {
        return shared == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum / shared);
    }
}
