package dev.fewest.host;

import dev.fewest.api.Problem;
import java.util.List;
import java.util.Optional;

/** The states at each distance, as far as they were counted. Immutable. */
public final class Exploration {
    private final Problem problem;
    private final Ending ending;
    private final List<Long> layers;
    private final List<int[]> farthest;
    private final Work work;

    Exploration(Problem problem, Ending ending, List<Long> layers, List<int[]> farthest, Work work) {
        this.problem = problem;
        this.ending = ending;
        this.layers = layers;
        this.farthest = farthest;
        this.work = work;
    }

    /** The problem that was explored. */
    public Problem problem() {
        return problem;
    }

    /** Whether every layer in the scope was counted. */
    public boolean isComplete() {
        return ending.status() == Status.SOLVED;
    }

    /** What ended it early, unless it is complete: a limit, an engine that cannot take it, bad input or an error. */
    public Optional<Status> failure() {
        return isComplete() ? Optional.empty() : Optional.of(ending.status());
    }

    /** Why it is not complete; empty if it is. */
    public String reason() {
        return ending.reason();
    }

    /** The size of each whole layer, from distance 0. */
    public List<Long> layers() {
        return layers;
    }

    /** The sum of the layers. */
    public long states() {
        return layers.stream().mapToLong(Long::longValue).sum();
    }

    /** Copies of some states of the last whole layer. */
    public List<int[]> farthest() {
        return farthest.stream().map(int[]::clone).toList();
    }

    /** The engine that ran, and what it used. */
    public Work work() {
        return work;
    }
}
