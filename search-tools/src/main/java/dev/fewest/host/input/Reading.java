package dev.fewest.host.input;

import dev.fewest.api.CostScale;
import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.PluginException;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** An instance and what its puzzle made of it. Immutable. */
public final class Reading {
    private static final int LONGEST_ECHO = 2000;

    private final Instance instance;
    private final @Nullable Problem problem;
    private final @Nullable RuntimeException cause;

    private Reading(Instance instance, @Nullable Problem problem, @Nullable RuntimeException cause) {
        this.instance = instance;
        this.problem = problem;
        this.cause = cause;
    }

    /** An instance whose problem is at hand. It is invalid if it expects a fraction where every move costs 1. */
    public static Reading of(Instance instance, Problem problem) {
        Optional<BigDecimal> expected = instance.expected();
        return expected.isPresent()
                        && expected.get().scale() > 0
                        && problem.rules().unitCosts()
                ? failed(instance, Cell.notExpected(expected.get().toPlainString()))
                : new Reading(instance, problem, null);
    }

    /** An instance that has no problem: invalid for an {@link InputException}, at a limit if it was stopped, else an error. */
    public static Reading failed(Instance instance, RuntimeException cause) {
        return new Reading(instance, null, cause);
    }

    /** The instance as it was read. */
    public Instance instance() {
        return instance;
    }

    /** The problem, unless it could not be read. */
    public Optional<Problem> problem() {
        return Optional.ofNullable(problem);
    }

    /** If there is no problem: {@link Status#INVALID}, {@link Status#LIMIT} where time or the heap ran out, or {@link Status#ERROR} where the puzzle failed. */
    public Status failure() {
        return cause == null || cause instanceof InputException
                ? Status.INVALID
                : cause instanceof SearchStopped ? Status.LIMIT : Status.ERROR;
    }

    /** Why there is no problem; empty if there is one. */
    public String reason() {
        return cause == null ? "" : Excerpt.of(String.valueOf(cause.getMessage()), LONGEST_ECHO);
    }

    /**
     * The problem, for a caller that cannot go on without it.
     *
     * @throws InputException if the instance is invalid
     * @throws PluginException if the puzzle failed
     * @throws SearchStopped if time or the heap ran out
     */
    public Problem orThrow() {
        if (problem != null) {
            return problem;
        }
        String message = instance.place().isEmpty() ? reason() : instance.place() + ": " + reason();
        if (cause instanceof SearchStopped stopped) {
            throw new SearchStopped(stopped.reason(), message);
        }
        throw cause instanceof InputException ? new InputException(message) : new PluginException(message, null);
    }

    /** What an answer shows: the puzzle's own account of the instance, or else the start of what was read. */
    public Source source() {
        Source read = instance.source();
        return problem != null ? problem.source() : read.withText(Excerpt.of(read.text(), LONGEST_ECHO));
    }

    /** What the problem's costs are worth to the user. */
    public CostScale costScale() {
        return problem == null ? CostScale.WHOLE : problem.costScale();
    }

    /** How a search of the problem proves the instance's {@code expected} wrong, if it does. */
    public Optional<String> mismatch(Result result) {
        if (result.status() == Status.UNSOLVABLE) {
            return mismatch(-1);
        }
        CostScale scale = result.problem().costScale();
        OptionalLong found = result.upperBound();
        // An engine that is not optimal may find a longer solution than expected, but never a shorter one.
        if (found.isPresent() && (beats(found.getAsLong()) || (result.isOptimal() && !isExpected(found.getAsLong())))) {
            return contradicted("found " + scale.print(found.getAsLong()));
        }
        long bound = result.lowerBound().orElse(0);
        return beats(bound) || isExpected(bound)
                ? Optional.empty()
                : contradicted("no solution costs less than " + scale.print(bound));
    }

    /** How a proven distance, which is -1 if there is no solution, differs from {@code expected}, if it does. */
    public Optional<String> mismatch(long distance) {
        return isExpected(distance)
                ? Optional.empty()
                : contradicted(
                        distance < 0
                                ? "it is unsolvable"
                                : "found " + costScale().print(distance));
    }

    /** Whether the instance claims just this distance, in the problem's own costs. */
    public boolean isExpected(long distance) {
        Optional<BigDecimal> expected = instance.expected();
        return problem != null
                && expected.isPresent()
                && expected.get().compareTo(problem.costScale().toUser(distance)) == 0;
    }

    /** Whether a solution of this cost is better than the instance claims that any can be. */
    boolean beats(long cost) {
        Optional<BigDecimal> expected = instance.expected();
        return expected.isPresent()
                && (isExpected(-1) || costScale().toUser(cost).compareTo(expected.get()) < 0);
    }

    /** Sets the fact against the instance's claim, if it makes one. */
    Optional<String> contradicted(String fact) {
        Optional<BigDecimal> expected = instance.expected();
        return expected.isEmpty()
                ? Optional.empty()
                : Optional.of("expected "
                        + (isExpected(-1) ? "unsolvable" : expected.get().toPlainString()) + ", but " + fact);
    }
}
