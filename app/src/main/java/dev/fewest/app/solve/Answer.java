package dev.fewest.app.solve;

import dev.fewest.api.InputException;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.report.Report;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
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
        List<String> path)
        implements Outcome {

    /** The answer to an instance that could not be read. */
    public static Answer unread(Reading reading) {
        return failed(reading, Optional.empty(), reading.failure(), reading.reason());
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
    OptionalLong distance() {
        return isSound() ? result.get().distance() : OptionalLong.empty();
    }

    OptionalLong lowerBound() {
        return isSound() ? result.get().lowerBound() : OptionalLong.empty();
    }

    OptionalLong upperBound() {
        return isSound() ? result.get().upperBound() : OptionalLong.empty();
    }

    boolean isOptimal() {
        return isSound() && result.get().isOptimal();
    }

    /** How the answer proves the instance's {@code expected} wrong, if it does. */
    Optional<String> mismatch() {
        return isSound() ? reading.mismatch(result.get()) : Optional.empty();
    }

    /** The distance or its bounds, for a table. */
    public String distanceOrBound() {
        return isSound() ? Spelling.distance(result.get()) : "";
    }

    @Override
    public Exit exit() {
        return mismatch().isPresent() ? Exit.MISMATCH : Exit.of(status);
    }

    @Override
    public List<String> notes() {
        return Outcome.notes(mismatch().orElse(""), reason);
    }

    void addTo(Report report) {
        report.add(this, status == Status.SOLVED && !isOptimal() ? "unproven" : status.label(), (item, hasRoom) -> {
            if (result.isPresent()) {
                Report.putWork(item, result.get().work());
                item.put("distance", Spelling.cost(distance(), reading.costScale()))
                        .put("upperBound", Spelling.cost(upperBound(), reading.costScale()))
                        .put("lowerBound", Spelling.cost(lowerBound(), reading.costScale()))
                        .put(
                                "solutions",
                                result.get()
                                        .solutions()
                                        .filter(count -> isSound())
                                        .map(BigInteger::toString));
                report.frames().addSolution(item, reading.orThrow(), solution, hasRoom);
            }
        });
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
                .putText("reason", remarks());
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

    /** Whether a search ran, and no plugin has failed in it or since. */
    private boolean isSound() {
        return result.isPresent() && status != Status.ERROR;
    }
}
