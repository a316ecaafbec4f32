package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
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
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Has a puzzle split files and parse instances, and abandons it if it hangs for longer than the request's time limit.
 *
 * @param shared the options of every instance that does not set its own
 */
record PuzzleCalls(Fewest fewest, Puzzle puzzle, Options shared, Request request) {
    /** A short time limit is meant for searches, and must not convict a puzzle that is only loading its classes. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** Far less than any parser reads, even on a busy machine. */
    private static final int CHARACTERS_A_MILLISECOND = 250;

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
            await("split " + lines.name(), 0, split, file::isMoving);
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
            Problem problem =
                    await("parse the instance", size(source), () -> fewest.problem(puzzle, source), () -> false);
            return instance.parsedAs(problem);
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

    /** The characters that the puzzle has to read, those of its options' files too. */
    private long size(Source source) {
        Options options = source.options();
        long size = source.text().length();
        for (Option option : declaredOptions()) {
            size += options.contents(option)
                    .orElse(options.find(option).orElse(""))
                    .length();
        }
        return size;
    }

    /**
     * Calls the puzzle's code, and gives up on it if it takes longer than the time limit.
     *
     * @param task what the code does, such as "parse the instance"
     * @param characters how much it has to read, since a large instance is no hang
     * @param excused whether to start the clock again, as the time is not the puzzle's
     */
    private <T> T await(String task, long characters, Supplier<T> code, BooleanSupplier excused) {
        try {
            if (request.timeout().isEmpty()) {
                return code.get();
            }
            Duration patience = request.timeout().get().plus(GRACE).plusMillis(characters / CHARACTERS_A_MILLISECOND);
            return Watchdog.await(code::get, patience, () -> {
                Pipe.requireRunning(request);
                return !excused.getAsBoolean();
            });
        } catch (TimeoutException e) {
            throw new PluginException(
                    fewest.catalog().describe(puzzle) + " did not " + task
                            + " within the time limit, and was abandoned",
                    e);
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
