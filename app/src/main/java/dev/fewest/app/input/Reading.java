package dev.fewest.app.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.output.Row;
import dev.fewest.host.PluginException;
import dev.fewest.host.Status;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * An instance and what its puzzle made of it.
 *
 * @param problem empty if it could not be read
 * @param failure if there is no problem: {@link Status#INVALID}, or {@link Status#ERROR} where the puzzle failed
 * @param reason why there is no problem
 */
public record Reading(Instance instance, Optional<Problem> problem, Status failure, String reason) {
    private static final int LONGEST_ECHO = 2000;

    /** Has the puzzle parse the instance. Under {@code --timeout}, a puzzle that hangs is named and left behind. */
    public static Reading of(Invocation call, Instance instance) {
        if (instance.refusal().isPresent()) {
            return failed(instance, Status.INVALID, instance.refusal().get());
        }
        try {
            Problem problem = Patience.call(
                    call,
                    "parse the instance",
                    () -> call.fewest().problem(call.puzzle(), instance.source()),
                    () -> false);
            return new Reading(instance, Optional.of(problem), Status.INVALID, "");
        } catch (InputException e) {
            return failed(instance, Status.INVALID, String.valueOf(e.getMessage()));
        } catch (PluginException e) {
            LoggerFactory.getLogger(Reading.class).debug("The puzzle failed on instance {}", instance.id(), e);
            return failed(instance, Status.ERROR, String.valueOf(e.getMessage()));
        }
    }

    private static Reading failed(Instance instance, Status status, String reason) {
        return new Reading(instance, Optional.empty(), status, Excerpt.of(reason, LONGEST_ECHO));
    }

    /** The problem, for a command that cannot go on without it. */
    public Problem orThrow() {
        if (problem.isPresent()) {
            return problem.get();
        }
        String message = instance.place().isEmpty() ? reason : instance.place() + ": " + reason;
        if (failure == Status.ERROR) {
            throw new PluginException(message, null);
        }
        throw new InputException(message);
    }

    /** What an answer shows: the puzzle's own account of the instance, or else the start of what was read. */
    public Source source() {
        Source read = instance.source();
        return problem.isPresent() ? problem.get().source() : read.withText(Excerpt.of(read.text(), LONGEST_ECHO));
    }

    /** A row that begins with the fields {@code id}, {@code puzzle}, {@code instance} and {@code options}. */
    public Row row(Invocation call) {
        return new Row()
                .put("id", instance.id())
                .put("puzzle", call.puzzle().name())
                .put("instance", source().text())
                .put("options", call.optionsInForce(source().options()));
    }

    /** Ends a row with the fields {@code expected}, {@code file} and {@code line}. */
    public Row withOrigin(Row row) {
        return row.put("expected", instance.expected())
                .put("file", instance.file())
                .put("line", instance.line());
    }
}
