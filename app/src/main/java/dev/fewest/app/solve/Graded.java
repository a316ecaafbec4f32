package dev.fewest.app.solve;

import dev.fewest.api.InputException;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Verification;
import dev.fewest.host.input.Grade;
import dev.fewest.host.input.Reading;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What became of one solution that was to be verified.
 *
 * @param grade empty if the instance or the moves could not be read
 * @param search empty without {@code --optimal}
 */
record Graded(Reading reading, Optional<Grade> grade, Optional<Result> search) implements Outcome {
    static Graded of(Fewest fewest, Request request, Reading reading, String moves, boolean optimal) {
        if (reading.problem().isEmpty()) {
            return unread(reading);
        }
        try {
            Grade played = Grade.of(fewest, reading, moves);
            Optional<Result> search =
                    optimal ? Optional.of(fewest.solve(reading.orThrow(), request)) : Optional.empty();
            return new Graded(reading, Optional.of(search.map(played::against).orElse(played)), search);
        } catch (InputException | PluginException failure) {
            return unread(Reading.failed(reading.instance(), failure));
        }
    }

    static Graded unread(Reading reading) {
        return new Graded(reading, Optional.empty(), Optional.empty());
    }

    @Override
    public Exit exit() {
        if (grade.isEmpty()) {
            return Exit.of(reading.failure());
        }
        return grade.get().isWrong()
                ? Exit.MISMATCH
                : grade.get().undecided().map(Exit::of).orElse(Exit.OK);
    }

    /** The verdict in a word. */
    String verdict() {
        if (grade.isEmpty()) {
            return reading.failure().label();
        }
        Grade given = grade.get();
        if (!given.claimsUnsolvable() && !given.verification().solves()) {
            return given.verification().isLegal() ? "unsolved" : "illegal";
        }
        if (given.isWrong()) {
            return given.claimsUnsolvable() || given.optimal().orElse(true) ? "mismatch" : "suboptimal";
        }
        if (given.undecided().isPresent()) {
            return "undecided";
        }
        if (given.claimsUnsolvable()) {
            return search.isPresent() ? "unsolvable" : "unchecked";
        }
        return search.isPresent() ? "optimal" : "solves";
    }

    @Override
    public List<String> notes() {
        return Outcome.notes(reason());
    }

    private String reason() {
        if (grade.isEmpty()) {
            return reading.reason();
        }
        if (!grade.get().isWrong() && grade.get().undecided().equals(Optional.of(Status.LIMIT))) {
            return Stops.explain(search.orElseThrow());
        }
        return exit() == Exit.OK && grade.get().claimsUnsolvable() && search.isEmpty()
                ? "it is said to be unsolvable, which only --optimal can check"
                : grade.get().reason();
    }

    /** The cost of the moves, if there are any and they are legal. */
    OptionalLong cost() {
        return played().filter(Verification::isLegal).stream()
                .mapToLong(moves -> moves.played().cost())
                .findAny();
    }

    private Optional<Verification> played() {
        return grade.filter(given -> !given.claimsUnsolvable()).map(Grade::verification);
    }

    OptionalLong distance() {
        return grade.map(Grade::distance).orElse(OptionalLong.empty());
    }

    @Override
    public Duration elapsed() {
        return search.map(result -> result.work().elapsed()).orElse(Duration.ZERO);
    }

    /** The fields of JSON and CSV. */
    Row row(Job job, boolean optimal) {
        Row row = job.row(reading)
                .put("legal", played().map(Verification::isLegal))
                .put("solves", played().map(Verification::solves))
                .putCost("cost", cost(), reading.costScale());
        if (optimal) {
            row.putCost("distance", distance(), reading.costScale()).put("optimal", grade.flatMap(Grade::optimal));
        }
        return row.putText("reason", remarks()).put("verdict", verdict()).putOrigin(reading.instance());
    }
}
