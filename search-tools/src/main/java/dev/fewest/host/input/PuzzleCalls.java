package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.internal.run.Watchdog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Has a puzzle split files and parse instances, under the request's time limit and cancellation.
 *
 * @param shared the options of every instance that does not set its own
 */
record PuzzleCalls(Fewest fewest, Puzzle puzzle, Options shared, Request request) {
    /** A short time limit is meant for searches, and must not stop a puzzle that is only loading its classes. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private static final int LONG_INSTANCE = 100_000;

    /** The first instances of a file show a slow parser, and pay for reading the files of the options. */
    private static final int FIRST_LINES = 100;

    List<Option> declaredOptions() {
        return fewest.call(puzzle, puzzle::options);
    }

    /** Finds the instances in a file that is not a table. */
    void split(FileLines lines, Consumer<Instance> instances) {
        PuzzleFile file = new PuzzleFile(lines, shared, instances);
        Supplier<Boolean> split = () -> fewest.call(puzzle, () -> {
            puzzle.split(file, shared);
            return true;
        });
        try (file) {
            await("split " + lines.name(), false, split, file::isMoving);
        } catch (TimeoutException e) {
            throw new PluginException(
                    fewest.catalog().describe(puzzle) + " did not split " + lines.name()
                            + " within the time limit, and was abandoned",
                    e);
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            throw message.contains(lines.name())
                    ? e
                    : new InputException(lines.name() + ":" + file.lineNumber() + ": " + message, e);
        }
    }

    /** The instance with its problem, or with what went wrong. One that has either is not parsed again. */
    Instance parse(Instance instance) {
        if (instance.problem() != null || instance.failure() != null) {
            return instance;
        }
        Instance parsed = parse(instance, instance.source());
        String other = instance.otherSpacing();
        return parsed.isInvalid() && other != null
                ? parse(instance, instance.source().withText(other))
                : parsed;
    }

    private Instance parse(Instance instance, Source source) {
        try {
            return instance.parsedAs(await(
                    "parse the instance",
                    request.cancellation().isPresent() && mayBeSlow(instance),
                    () -> fewest.problem(puzzle, source),
                    () -> false));
        } catch (TimeoutException e) {
            return instance.failed(new SearchStopped(
                    StopReason.TIME,
                    "the time limit was reached while " + fewest.catalog().describe(puzzle)
                            + " was still parsing the instance; raise --timeout"));
        } catch (InputException e) {
            return instance.failed(e);
        } catch (SearchStopped e) {
            if (e.reason() != StopReason.HEAP) {
                throw e;
            }
            return instance.failed(e);
        } catch (PluginException e) {
            LoggerFactory.getLogger(PuzzleCalls.class).debug("The puzzle failed on instance {}", instance.id(), e);
            return instance.failed(e);
        }
    }

    /** Another thread costs a batch of easy instances a fifth of its time, so it is not used for all. */
    private boolean mayBeSlow(Instance instance) {
        boolean droppedIn = !Objects.equals(puzzle.getClass().getClassLoader(), Puzzle.class.getClassLoader());
        boolean novel = instance.line().orElse(0) <= FIRST_LINES
                || !instance.source().options().equals(shared);
        return (droppedIn && novel) || instance.source().text().length() > LONG_INSTANCE;
    }

    /**
     * Calls the puzzle's code, and gives up on it if it takes longer than the time limit.
     *
     * @param task what the code does, such as "parse the instance"
     * @param watched whether to run it on another thread even with no time limit, so that Ctrl-C can end the wait
     * @param excused whether to start the clock again, as the time is not the puzzle's
     */
    private <T> T await(String task, boolean watched, Supplier<T> code, BooleanSupplier excused)
            throws TimeoutException {
        try {
            if (request.timeout().isEmpty() && !watched) {
                return code.get();
            }
            Duration patience = request.timeout().orElse(Duration.ZERO).plus(GRACE);
            return Watchdog.await(code::get, patience, () -> {
                Pipe.requireRunning(request);
                return request.timeout().isPresent() && !excused.getAsBoolean();
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (PluginException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw new SearchStopped(
                        StopReason.HEAP, "the Java heap is too small to " + task + ": give Java more memory");
            }
            throw e;
        }
    }
}
