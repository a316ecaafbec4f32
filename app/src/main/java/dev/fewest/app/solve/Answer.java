package dev.fewest.app.solve;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.app.view.BatchTotals;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What became of one instance, with the puzzle's spellings already made, so that printing it runs no plugin's code.
 *
 * @param result empty if no search ran
 * @param solution the best in hand; at a {@link Status#LIMIT} it is not the answer, only an upper bound
 * @param moves the solution's, by name
 * @param path the solution's states, in the puzzle's spelling
 */
public record Answer(
        Reading reading,
        Optional<Result> result,
        Status status,
        String reason,
        Optional<Solution> solution,
        List<String> moves,
        List<String> path) {

    /** The answer to an instance that could not be read. */
    public static Answer unread(Reading reading) {
        return failed(reading, Optional.empty(), reading.failure(), reading.reason());
    }

    /** An answer that only shows which fields there are. */
    public static Answer sample() {
        return unread(Reading.failed(Instance.of("", Source.of("")), new InputException("")));
    }

    /** The answer that a search gave. */
    public static Answer of(Fewest fewest, Reading reading, Result result) {
        return result.bestSolution().isPresent()
                ? of(fewest, reading, result, result.bestSolution().get())
                : failed(reading, Optional.of(result), result.status(), Stops.explain(result));
    }

    /** The answer that a search gave, with another of its cheapest solutions. */
    static Answer of(Fewest fewest, Reading reading, Result result, Solution solution) {
        try {
            return fewest.call(
                    result.problem().puzzle(),
                    () -> new Answer(
                            reading,
                            Optional.of(result),
                            result.status(),
                            Stops.explain(result),
                            Optional.of(solution),
                            List.copyOf(solution.moves()),
                            List.copyOf(solution.path())));
        } catch (PluginException | InputException e) {
            return failed(reading, Optional.of(result), Status.ERROR, String.valueOf(e.getMessage()));
        }
    }

    private static Answer failed(Reading reading, Optional<Result> result, Status status, String reason) {
        return new Answer(reading, result, status, reason, Optional.empty(), List.of(), List.of());
    }

    /** The total cost, or -1 if proven unsolvable. */
    public OptionalLong distance() {
        return result.isEmpty() || status == Status.ERROR
                ? OptionalLong.empty()
                : result.get().distance();
    }

    public OptionalLong lowerBound() {
        return result.isEmpty() || status == Status.ERROR
                ? OptionalLong.empty()
                : result.get().lowerBound();
    }

    public OptionalLong upperBound() {
        return solution.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(solution.get().cost());
    }

    public boolean isOptimal() {
        return status == Status.SOLVED && result.orElseThrow().isOptimal();
    }

    /** How the answer proves the instance's {@code expected} wrong, if it does. */
    public Optional<String> mismatch() {
        return result.isEmpty() || status == Status.ERROR ? Optional.empty() : reading.mismatch(result.get());
    }

    /** For a table: "31", "<= 31" if it is not proven optimal, or ">= 31" or "31..35" if there are only bounds. */
    public String distanceOrBound() {
        if (distance().isEmpty() && solution.isPresent()) {
            return print(lowerBound().orElse(0)) + ".." + print(solution.get().cost());
        }
        if (distance().isEmpty()) {
            return lowerBound().isPresent() ? ">= " + print(lowerBound().getAsLong()) : "";
        }
        return (isOptimal() || status == Status.UNSOLVABLE ? "" : "<= ")
                + print(distance().getAsLong());
    }

    /** A cost in the user's unit. */
    public String print(long cost) {
        return reading.costScale().print(cost);
    }

    void addTo(BatchTotals totals) {
        totals.add(
                status,
                distance().isPresent() && reading.isExpected(distance().getAsLong()),
                mismatch().isPresent());
    }

    public Exit exit() {
        return mismatch().isPresent() ? Exit.MISMATCH : Exit.of(status);
    }

    /** The fields of JSON and CSV, with {@code solutions} if they were to be counted. */
    public Row row(Job job, boolean counted) {
        Work work = result.isPresent() ? result.get().work() : null;
        Row row = job.row(reading)
                .put("engine", work == null ? null : work.engine())
                .put("status", status.label())
                .putCost("distance", distance(), reading.costScale())
                .put("optimal", isOptimal())
                .putWords("moves", solution.isPresent() ? moves : null)
                .put("path", solution.isPresent() ? path : null)
                .putCost("lowerBound", lowerBound(), reading.costScale())
                .putText(
                        "reason",
                        mismatch().isEmpty() ? reason : mismatch().get() + (reason.isEmpty() ? "" : "; " + reason));
        if (counted) {
            row.put("solutions", result.flatMap(Result::solutions).map(BigInteger::toString));
        }
        return row.putWork(work)
                .putOrigin(reading.instance())
                .put("engineOptions", work == null ? null : work.engineOptions())
                .put("peakMemory", work == null ? null : work.peakMemory())
                .putSeconds("setupSeconds", work == null ? null : work.setupTime())
                .putCost("upperBound", upperBound(), reading.costScale());
    }
}
