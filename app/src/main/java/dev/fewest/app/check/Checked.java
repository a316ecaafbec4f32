package dev.fewest.app.check;

import dev.fewest.api.CostScale;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Row;
import dev.fewest.app.solve.Answer;
import dev.fewest.check.Comparison;
import dev.fewest.check.CrossCheck;
import dev.fewest.check.Verdict;
import dev.fewest.host.PluginException;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.input.Reading;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What became of one instance of a cross-check.
 *
 * @param comparison empty if the instance could not be read, or a plugin failed outside a search
 */
record Checked(Reading reading, Optional<Comparison> comparison) implements Outcome {
    static Checked of(CrossCheck crossCheck, Reading reading) {
        if (reading.problem().isEmpty()) {
            return new Checked(reading, Optional.empty());
        }
        Problem problem = reading.orThrow();
        try {
            Comparison comparison = reading.instance()
                    .expected()
                    .map(expected -> crossCheck.run(problem, costOf(expected, problem.costScale())))
                    .orElseGet(() -> crossCheck.run(problem));
            return new Checked(reading, Optional.of(comparison));
        } catch (PluginException | InputException failure) {
            return new Checked(Reading.failed(reading.instance(), failure), Optional.empty());
        }
    }

    private static long costOf(BigDecimal expected, CostScale scale) {
        return scale.toCost(expected)
                .orElseThrow(() -> new InputException(
                        "expected cannot be " + expected.toPlainString() + ", as the costs here come in " + scale));
    }

    @Override
    public Duration elapsed() {
        return comparison.stream()
                .flatMap(compared -> compared.results().stream())
                .map(result -> result.work().elapsed())
                .reduce(Duration.ZERO, Duration::plus);
    }

    Verdict verdict() {
        return comparison.map(Comparison::verdict).orElse(Verdict.INCONCLUSIVE);
    }

    OptionalLong distance() {
        return comparison.map(Comparison::distance).orElse(OptionalLong.empty());
    }

    int independent() {
        return comparison.map(Comparison::independent).orElse(0);
    }

    @Override
    public List<String> notes() {
        return comparison.map(Comparison::reasons).orElse(List.of(reading.reason()));
    }

    @Override
    public Optional<String> command() {
        return comparison.flatMap(Comparison::command);
    }

    /** An engine that stops or declines leaves the code to the verdict. */
    @Override
    public Exit exit() {
        if (comparison.isEmpty()) {
            return Exit.of(reading.failure());
        }
        Exit byVerdict = switch (verdict()) {
            case AGREE -> Exit.OK;
            case DISAGREE -> Exit.MISMATCH;
            case INCONCLUSIVE -> Exit.LIMIT;
        };
        return comparison.get().results().stream()
                .map(Result::status)
                .filter(status -> status == Status.ERROR || status == Status.INVALID)
                .map(Exit::of)
                .reduce(byVerdict, Exit::and);
    }

    /** The verdict as a word, unless a failure or bad input matters more. */
    String label() {
        return switch (exit()) {
            case OK, LIMIT, MISMATCH -> verdict().label();
            case BAD_INPUT -> Status.INVALID.label();
            case FAILURE -> Status.ERROR.label();
        };
    }

    /** The fields of JSON and CSV. */
    Row row(Job job) {
        List<Row> results = comparison
                .map(compared -> compared.results().stream()
                        .map(result -> Answer.of(job.fewest(), reading, result)
                                .row(job, false)
                                .put("wrong", compared.blame(result)))
                        .toList())
                .orElseGet(() -> List.of(Answer.unread(reading).row(job, false)));
        Optional<Row> shrunk = comparison
                .flatMap(Comparison::shrunk)
                .map(problem -> new Row()
                        .put("instance", problem.source().text())
                        .put("options", job.optionsInForce(problem.source().options())));
        return job.row(reading)
                .put("verdict", verdict().label())
                .putCost("distance", distance(), reading.costScale())
                .put("independent", independent())
                .putText("reason", remarks())
                .put("shrunk", shrunk)
                .put("command", command())
                .putOrigin(reading.instance())
                .put("results", results);
    }
}
