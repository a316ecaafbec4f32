package dev.fewest.check;

import dev.fewest.api.Problem;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every engine's answer to one problem, and what they add up to. Immutable. */
public final class Comparison {
    private final Problem problem;
    private final Judgement judgement;

    private final @Nullable Problem shrunk;
    private final @Nullable String command;

    Comparison(Problem problem, Judgement judgement, @Nullable Problem shrunk, @Nullable String command) {
        this.problem = problem;
        this.judgement = judgement;
        this.shrunk = shrunk;
        this.command = command;
    }

    /** The problem that was searched. */
    public Problem problem() {
        return problem;
    }

    /** The distance that was expected, if one was; -1 for unsolvable. */
    public OptionalLong expected() {
        return judgement.expected();
    }

    /** Whether the answers agree. An engine that throws gives none: see {@link #hasErrors()}. */
    public Verdict verdict() {
        return judgement.verdict();
    }

    /** The distance by the optimal engines that finished and are not proven wrong; -1 for unsolvable. */
    public OptionalLong distance() {
        return judgement.distance();
    }

    /**
     * How many answers back the distance while sharing no engine and none of the puzzle's heuristics, kernels, encoders
     * or proofs. An expected distance that is equal counts as one.
     */
    public int independent() {
        return judgement.independent();
    }

    /** One result for each engine, and one for each further heuristic and encoder that it was run with. */
    public List<Result> results() {
        return judgement.searches().stream().map(Search::result).toList();
    }

    /** How one of the {@link #results()} is proven wrong, if it is. */
    public Optional<String> blame(Result result) {
        return judgement.blame(result);
    }

    /** Whether an engine threw, hung or gave a path that does not replay. That fails a run, whatever the verdict. */
    public boolean hasErrors() {
        return results().stream().anyMatch(result -> result.status() == Status.ERROR);
    }

    /** What a reader should know, a line each: who is wrong, who failed, or why the agreement is weak or missing. */
    public List<String> reasons() {
        return judgement.reasons();
    }

    /** A smaller problem on which the first engine at fault is still at fault, if one was found. */
    public Optional<Problem> shrunk() {
        return Optional.ofNullable(shrunk);
    }

    /**
     * After a disagreement or an error, a command for a POSIX shell that shows it on the smallest problem known. There
     * is none if the puzzle cannot spell that problem.
     */
    public Optional<String> command() {
        return Optional.ofNullable(command);
    }

    @Override
    public String toString() {
        String on = distance().isPresent() && verdict() == Verdict.AGREE
                ? " on " + problem.costScale().print(distance().getAsLong())
                : "";
        return Stream.concat(Stream.of(verdict().label() + on), reasons().stream())
                .collect(Collectors.joining("; "));
    }
}
