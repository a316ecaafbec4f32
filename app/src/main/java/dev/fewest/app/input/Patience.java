package dev.fewest.app.input;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.cli.Invocation;
import dev.fewest.host.Cancellation;
import dev.fewest.host.PluginException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs what may never return on a thread that can be left behind. */
final class Patience {
    private static final long POLL_MILLIS = 50;

    /** A short time limit is meant for searches, and must not convict a puzzle that is only loading its classes. */
    private static final long GRACE_MILLIS = 2000;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "fewest-input");
        thread.setDaemon(true);
        return thread;
    });

    private Patience() {}

    /**
     * Calls the puzzle's code, and gives up on it if it takes longer than the time limit.
     *
     * @param task what the code does, such as "parse the instance"
     * @param excused whether to start the clock again, as the time is not the puzzle's
     */
    static <T> T call(Invocation call, String task, Supplier<T> code, BooleanSupplier excused) {
        Optional<Duration> limit = call.request().timeout();
        if (limit.isEmpty()) {
            return code.get();
        }
        long polls = limit.get().toMillis() / POLL_MILLIS + GRACE_MILLIS / POLL_MILLIS;
        try {
            return await(code::get, call.environment().cancellation(), polls, excused);
        } catch (TimeoutException e) {
            throw new PluginException(
                    call.fewest().catalog().describe(call.puzzle()) + " did not " + task
                            + " within the time limit, and was abandoned",
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for input until the run is cancelled. */
    static <T> T read(Callable<T> code, Cancellation cancellation) throws IOException {
        try {
            return await(code, cancellation, Long.MAX_VALUE, () -> true);
        } catch (TimeoutException e) {
            throw new IOException(e);
        }
    }

    private static <T> T await(Callable<T> code, Cancellation cancellation, long polls, BooleanSupplier excused)
            throws IOException, TimeoutException {
        Future<T> future = THREADS.submit(code);
        try {
            long left = polls;
            while (!cancellation.isCancelled()) {
                try {
                    return future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    left = excused.getAsBoolean() ? polls : left - 1;
                    if (left == 0) {
                        throw stillRunning;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } finally {
            future.cancel(true);
        }
        throw new SearchStopped("the run was cancelled");
    }
}
