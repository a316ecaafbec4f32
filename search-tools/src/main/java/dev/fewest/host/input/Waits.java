package dev.fewest.host.input;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.internal.run.Watchdog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for a puzzle or a pipe, either of which may never answer, within a request's limits. */
record Waits(Request request) {
    /** A short time limit is meant for searches, and must not convict a puzzle that is only loading its classes. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** Far less than any parser reads, even on a busy machine. */
    private static final int CHARACTERS_A_MILLISECOND = 250;

    /**
     * Calls the puzzle's code, and gives up on it if it takes longer than the time limit.
     *
     * @param task what the code does, such as "parse the instance"
     * @param characters how much it has to read, since a large instance is no hang
     * @param excused whether to start the clock again, as the time is not the puzzle's
     */
    <T> T forPuzzle(InstanceReader reader, String task, long characters, Supplier<T> code, BooleanSupplier excused) {
        try {
            return timed(reader, task, GRACE.plusMillis(characters / CHARACTERS_A_MILLISECOND), code, excused);
        } catch (PluginException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw new SearchStopped(
                        StopReason.HEAP, "the Java heap is too small to " + task + ": give Java more memory");
            }
            throw e;
        }
    }

    private <T> T timed(InstanceReader reader, String task, Duration grace, Supplier<T> code, BooleanSupplier excused) {
        Optional<Duration> limit = request.timeout();
        if (limit.isEmpty()) {
            return code.get();
        }
        try {
            return await(code::get, limit.get().plus(grace), excused);
        } catch (TimeoutException e) {
            throw new PluginException(
                    reader.fewest().catalog().describe(reader.puzzle()) + " did not " + task
                            + " within the time limit, and was abandoned",
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for input until the run is cancelled. */
    <T> T forInput(Callable<T> code) throws IOException {
        try {
            return await(code, GRACE, () -> true);
        } catch (TimeoutException e) {
            throw new IOException(e);
        }
    }

    void requireRunning() {
        if (request.isCancelled()) {
            throw new SearchStopped(StopReason.CANCELLED, "the run was cancelled");
        }
    }

    private <T> T await(Callable<T> code, Duration patience, BooleanSupplier excused)
            throws IOException, TimeoutException {
        return Watchdog.await(code, patience, () -> {
            requireRunning();
            return !excused.getAsBoolean();
        });
    }
}
