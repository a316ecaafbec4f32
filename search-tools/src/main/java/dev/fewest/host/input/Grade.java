package dev.fewest.host.input;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Verification;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on someone's solution: whether it is legal and solves its instance and, after a search, whether it is
 * optimal. Immutable.
 *
 * <pre>{@code
 * Grade grade = Grade.of(fewest, reading, "L U R R D").against(fewest.solve(reading.orThrow()));
 * System.out.println(grade.isWrong() ? grade.reason() : grade.optimal());
 * }</pre>
 */
public final class Grade {
    /** What stands for the moves in a claim that there is no solution. */
    public static final String UNSOLVABLE = "unsolvable";

    private final Reading reading;
    private final Verification verification;
    private final boolean claimsUnsolvable;
    private OptionalLong distance = OptionalLong.empty();
    private @Nullable Boolean optimal;
    private @Nullable Status undecided;
    private boolean wrong;
    private String reason = "";

    private Grade(Reading reading, Verification verification, boolean claimsUnsolvable) {
        this.reading = reading;
        this.verification = verification;
        this.claimsUnsolvable = claimsUnsolvable;
    }

    /**
     * Plays moves that stand between spaces or commas, and holds their cost against the instance's {@code expected}. No
     * moves for an instance that expects -1, or the word {@code unsolvable}, claim that there is no solution.
     *
     * @throws dev.fewest.api.InputException if the reading has no problem, or the puzzle refuses the moves' spelling
     * @throws dev.fewest.host.PluginException if the puzzle fails
     */
    public static Grade of(Fewest fewest, Reading reading, String moves) {
        Problem problem = reading.orThrow();
        Puzzle puzzle = problem.puzzle();
        boolean none = moves.strip().equalsIgnoreCase(UNSOLVABLE) || (moves.isBlank() && reading.isExpected(-1));
        List<String> names = none ? List.of() : fewest.call(puzzle, () -> MoveList.split(problem, moves));
        Verification played = fewest.verify(problem, names);
        Grade grade = new Grade(reading, played, none);
        if (none) {
            Optional<String> contradiction = played.solves()
                    ? Optional.of("it is said to be unsolvable, but the start is a goal")
                    : reading.isExpected(-1) ? Optional.empty() : reading.contradicted("it is said to be unsolvable");
            return contradiction.map(grade::faulted).orElse(grade);
        }
        if (!played.solves()) {
            return grade.faulted(played.reason()
                    + (played.isLegal() ? "" : fewest.call(puzzle, () -> MoveList.hint(problem, names, played))));
        }
        long cost = played.played().cost();
        return reading.beats(cost)
                ? grade.faulted(reading.contradicted("these moves cost " + grade.print(cost))
                        .orElseThrow())
                : grade;
    }

    /** This verdict in the light of a search of the same problem. */
    public Grade against(Result search) {
        Grade judged = new Grade(reading, verification, claimsUnsolvable);
        if (search.isOptimal() || search.status() == Status.UNSOLVABLE) {
            judged.distance = search.distance();
        }
        if (claimsUnsolvable) {
            judged.judgeUnsolvable(search);
        } else if (verification.solves()) {
            judged.judgeCost(verification.played().cost(), search);
        } else {
            judged.optimal = false;
        }
        Optional<String> fault =
                wrong ? Optional.of(reason) : judged.wrong ? Optional.empty() : reading.mismatch(search);
        return fault.map(judged::faulted).orElse(judged);
    }

    /** What came of playing the moves. */
    public Verification verification() {
        return verification;
    }

    /** Whether the claim is that there is no solution, which only a search can confirm. */
    public boolean claimsUnsolvable() {
        return claimsUnsolvable;
    }

    /** Whether the moves are no solution, are not optimal, or contradict the search or {@code expected}. */
    public boolean isWrong() {
        return wrong;
    }

    /** Whether no answer is better than this one; empty unless a search could tell. */
    public Optional<Boolean> optimal() {
        return Optional.ofNullable(optimal);
    }

    /** The proven distance, or -1 for unsolvable; empty unless a search could tell. */
    public OptionalLong distance() {
        return distance;
    }

    /** What kept the search from telling: a limit, a failure, or as unsupported, an engine that is not optimal. */
    public Optional<Status> undecided() {
        return Optional.ofNullable(undecided);
    }

    /** Why it is wrong, or else undecided; otherwise empty. */
    public String reason() {
        return reason;
    }

    private void judgeUnsolvable(Result search) {
        if (search.status() == Status.UNSOLVABLE) {
            optimal = true;
        } else if (search.upperBound().isPresent()) {
            beaten(search);
        } else {
            leaveOpen(search);
        }
    }

    private void judgeCost(long cost, Result search) {
        long bound = search.lowerBound().orElse(-1);
        if (search.status() == Status.UNSOLVABLE || bound > cost) {
            distance = OptionalLong.empty();
            faulted(search.work().engine() + " is wrong: it ruled out a solution as cheap as these moves");
        } else if (search.upperBound().orElse(cost) < cost) {
            beaten(search);
        } else if (bound == cost) {
            distance = OptionalLong.of(cost);
            optimal = true;
        } else {
            leaveOpen(search);
        }
    }

    private void beaten(Result search) {
        optimal = false;
        faulted("there is a solution that costs " + print(search.upperBound().orElseThrow()));
    }

    private void leaveOpen(Result search) {
        boolean inexact =
                search.status() == Status.SOLVED && search.stopReason().isEmpty();
        undecided = inexact ? Status.UNSUPPORTED : search.status() == Status.SOLVED ? Status.LIMIT : search.status();
        reason = inexact ? search.work().engine() + " is not optimal; choose another engine" : search.reason();
    }

    /** Only for a grade that is still being made. */
    private Grade faulted(String why) {
        wrong = true;
        reason = why;
        return this;
    }

    private String print(long cost) {
        return reading.costScale().print(cost);
    }
}
