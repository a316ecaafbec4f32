package dev.fewest.host;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.internal.run.LayerLog;
import java.util.List;
import java.util.Optional;

/** The states at each distance, as far as they were counted. Immutable. */
public final class Exploration {
    private final Problem problem;
    private final boolean reachableOnly;
    private final Completion<Void> completion;
    private final List<Long> layers;
    private final List<int[]> farthest;

    Exploration(Problem problem, Scope scope, Completion<Void> completion, LayerLog log) {
        this.problem = problem;
        reachableOnly = scope.isFromGoal() && !log.isSearchableBackwards();
        this.completion = completion;
        layers = log.sizes();
        farthest = log.farthest();
    }

    /** The problem that was explored. */
    public Problem problem() {
        return problem;
    }

    /** Whether every layer in the scope was counted. */
    public boolean isComplete() {
        return failure().isEmpty();
    }

    /** What ended it early, unless it is complete: a limit, an engine that cannot take it, bad input or an error. */
    public Optional<Status> failure() {
        return completion.failure();
    }

    /** Why it is not complete; empty if it is. */
    public String reason() {
        return completion.reason();
    }

    /** Which limit ended it, if one did. */
    public Optional<StopReason> stopReason() {
        return completion.stopReason();
    }

    /** What a count from the goals leaves out, or why it is empty, as a sentence; otherwise empty. */
    public String note() {
        if (isComplete() && layers.isEmpty()) {
            return reachableOnly ? "No goal can be reached from the start." : "The problem has no goal.";
        }
        return reachableOnly && !layers.isEmpty()
                ? "Only the states that the start reaches were counted; others may lead to a goal too."
                : "";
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
        return completion.work();
    }
}
